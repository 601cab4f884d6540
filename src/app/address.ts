import { openMap } from '../editor/files/mapFiles.ts';
import { attempt } from '../editor/notices.ts';

/** Opens the map that the page's address names. */
export function followAddress(): void {
  const address = new URLSearchParams(location.search).get('map');
  if (!address) return;
  attempt(async () => {
    const url = new URL(address, location.href);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Cannot load ${address}: the server answered ${response.status}.`);
    await openMap(await response.blob(), decodeURIComponent(url.pathname.split('/').at(-1) ?? ''));
  });
}
