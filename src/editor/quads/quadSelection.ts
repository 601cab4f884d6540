/** Returns whether there was a selection to drop. */
export function quadBackOut(): boolean {
  return false;
}
