export function provideSound(): void {}
