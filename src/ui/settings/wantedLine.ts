import { createStore } from 'zustand/vanilla';
import type { Finding } from '../../review/checks/index.ts';

/** The line that the list of settings opens for editing when it next shows. */
export const wantedLineStore = createStore<{ lineIndex: number | null }>(() => ({ lineIndex: null }));

export function wantLineOf({ rule, message }: Finding): void {
  const number = rule === 'setting' ? /^Setting (\d+):/.exec(message)?.[1] : undefined;
  if (number) wantedLineStore.setState({ lineIndex: Number(number) - 1 });
}
