export interface UpdateListeners {
  /** A new version is stored and waits. `activate` resolves once it has taken over. */
  readonly onWaiting: (activate: () => Promise<void>) => void;
  /** Another page of this site let a new version take over. */
  readonly onReplaced: () => void;
}

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** Has the service worker store the site and its art. An update never takes over by itself while a page is open. */
export async function keepForOffline({ onWaiting, onReplaced }: UpdateListeners): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('sw.js');
  let hasController = serviceWorker.controller !== null;
  let onTakeover = onReplaced;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasController) onTakeover();
    hasController = true;
  });
  const offer = (): void => {
    if (!registration.waiting || !registration.active) return;
    onWaiting(
      () =>
        new Promise((resolve) => {
          onTakeover = resolve;
          if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
          else resolve();
        }),
    );
  };
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  offer();
  setInterval(() => void registration.update().catch(() => undefined), UPDATE_CHECK_MS);
}
