export function startAutosave(): void {}
