export function provideImages(): void {}
