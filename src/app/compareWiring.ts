export function provideCompare(): void {}
