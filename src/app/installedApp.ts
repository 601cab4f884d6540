import { flushAutosave } from '../features/autosave/flush.ts';
import { takeHandles } from '../editor/files/incomingFiles.ts';
import { attempt, notify } from '../editor/shell/notices.ts';
import { isUnsaved, tabStore } from '../editor/tabs/tabs.ts';
import { isEmbedded } from '../editor/shell/viewerMode.ts';
import { keepForOffline } from '../platform/offline.ts';
import { reloadUnasked } from './pageGuard.ts';

/** Storing the art competes with the first map for the network and the processor. */
const OFFLINE_DELAY_MS = 2500;

function offerReload(message: string, label: string, activate?: () => Promise<void>): void {
  const run = async (): Promise<void> => {
    const isSafe = async (): Promise<boolean> =>
      (await flushAutosave()) || !tabStore.getState().tabs.some(isUnsaved);
    // Edits can be made while the new version takes over, so they are stored on both sides of that.
    if ((await isSafe()) && (await activate?.().then(isSafe)) !== false) reloadUnasked();
    else offerReload('Your edits cannot be stored in this browser. Save your maps first.', label, activate);
  };
  notify('info', message, { key: 'update', lasting: true, action: { label, run } });
}

/** Offline use, updates, and maps opened from the desktop. */
export function actAsInstalledApp(preloading: Promise<void>): void {
  if (isEmbedded()) return;
  window.launchQueue?.setConsumer(({ files }) => attempt(() => takeHandles(files)));
  if (!import.meta.env.PROD) return;
  const listeners = {
    onWaiting: (activate: () => Promise<void>) =>
      offerReload(
        'A new version of Teesmith is ready. Your maps reopen with their edits.',
        'Update',
        activate,
      ),
    onReplaced: () => offerReload('Teesmith was updated in another tab.', 'Reload'),
  };
  // Without a service worker (plain http, a private window) the editor works as long as it is online.
  setTimeout(
    () => void preloading.then(() => keepForOffline(listeners)).catch(() => undefined),
    OFFLINE_DELAY_MS,
  );
}
