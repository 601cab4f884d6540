export function provideToolkit(): void {}
