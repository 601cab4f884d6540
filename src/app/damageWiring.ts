export function provideRepair(): void {}
