export function provideLive(): void {}
