/** Without a delay it waits for a later task, which lets input and frames in. */
export const pause = (delayMs = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, delayMs));
