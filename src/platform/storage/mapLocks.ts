const PREFIX = 'teesmith-map:';
const RETRY_MS = 100;

function lockIfFree(mapId: string): Promise<(() => void) | null> {
  const unlocked = (): void => undefined;
  if (!navigator.locks) return Promise.resolve(unlocked);
  return new Promise((resolve) => {
    navigator.locks
      .request(PREFIX + mapId, { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => resolve(release)) : resolve(null),
      )
      .catch(() => resolve(unlocked));
  });
}

/**
 * Resolves with a function that releases the map, or with null if another page keeps it for `patienceMs`.
 * Where there are no Web Locks it always succeeds, and the revision of each write keeps pages apart.
 */
export async function lockMap(mapId: string, patienceMs: number): Promise<(() => void) | null> {
  // Asking again is safer than waiting with a timeout, which on a busy page can fire for a lock that is free.
  for (let waitedMs = 0; ; waitedMs += RETRY_MS) {
    const release = await lockIfFree(mapId);
    if (release || waitedMs >= patienceMs) return release;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export async function lockedMapIds(): Promise<Set<string>> {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return new Set(held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : [])));
}
