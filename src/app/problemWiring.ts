export function provideChecks(): void {}
