export async function automap(): Promise<void> {}
