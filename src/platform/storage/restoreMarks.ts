// Marks are in localStorage, which takes a write when the quota is full and while the page is closing.
const PREFIX = 'teesmith.restoring.v1:';
const ownMarks = new Set<string>();

export function markRestoring(mapId: string, isRestoring: boolean): void {
  try {
    if (isRestoring) {
      localStorage.setItem(PREFIX + mapId, '1');
      ownMarks.add(mapId);
    } else {
      localStorage.removeItem(PREFIX + mapId);
      ownMarks.delete(mapId);
    }
  } catch {
    // Where storage is forbidden there is nothing to restore either.
  }
}

export function wasRestoring(mapId: string): boolean {
  try {
    return localStorage.getItem(PREFIX + mapId) !== null;
  } catch {
    return false;
  }
}

/** A page that closes in good order did not crash, however far it got. */
export function clearOwnMarks(): void {
  for (const mapId of ownMarks) markRestoring(mapId, false);
}
