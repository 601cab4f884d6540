const PREFIX = 'teesmith-map:';

/**
 * Resolves with a function that releases the map, or with null if another page keeps it for `patienceMs`.
 * Where there are no Web Locks it always succeeds, and the revision of each write keeps pages apart.
 */
export function lockMap(mapId: string, patienceMs: number): Promise<(() => void) | null> {
  const unlocked = (): void => undefined;
  if (!navigator.locks) return Promise.resolve(unlocked);
  const options = patienceMs > 0 ? { signal: AbortSignal.timeout(patienceMs) } : { ifAvailable: true };
  return new Promise((resolve) => {
    navigator.locks
      .request(PREFIX + mapId, options, (lock) =>
        lock ? new Promise<void>((release) => resolve(release)) : resolve(null),
      )
      .catch(() => resolve(options.signal?.aborted ? null : unlocked));
  });
}

export async function lockedMapIds(): Promise<Set<string>> {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return new Set(held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : [])));
}
