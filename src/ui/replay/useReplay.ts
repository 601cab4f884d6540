import { useSyncExternalStore } from 'react';
import { replayStore } from '../../editor/replay/demos.ts';
import { liveStore } from '../../editor/replay/live.ts';
import { tabStore } from '../../editor/tabs.ts';
import { watchAll } from '../../editor/watchable.ts';

const watchReplay = (listener: () => void): (() => void) =>
  watchAll([replayStore, liveStore, tabStore], listener);

/** `read` must give the same value while nothing changes. */
export function useReplay<Value>(read: () => Value): Value {
  return useSyncExternalStore(watchReplay, read);
}
