import { openFile } from '../editor/files/openFile.ts';
import { attempt, isCancellation, messageOf, notify } from '../editor/shell/notices.ts';
import { activateTab, activeTab, tabStore } from '../editor/tabs/tabs.ts';
import { runTask } from '../editor/shell/tasks.ts';
import { cameraStore } from '../editor/view/camera.ts';
import { clockStore } from '../editor/view/clock.ts';
import { linkTo, parseLink, showLinkedView } from '../editor/view/links.ts';
import { isEmbedded } from '../editor/shell/viewerMode.ts';
import { watchAll } from '../editor/shell/watchable.ts';
import { LIMITS } from '../model/limits.ts';
import { fetchFile } from '../platform/fetchFile.ts';
import { whenMapsExpected, whenReopened } from '../features/autosave/browser.ts';
import { workspaceStore } from '../ui/shell/Shell.tsx';
import { holdFilesForLink } from '../editor/files/incomingFiles.ts';

const ADDRESS_DELAY_MS = 400;

function fileNameIn(address: string): string {
  const segment = address.split(/[?#]/)[0].split('/').findLast(Boolean) ?? 'map';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

async function download(url: string, name: string): Promise<Blob> {
  const limitBytes = /\.demo$/i.test(name) ? LIMITS.demoBytes : LIMITS.fileBytes;
  return runTask(`Downloading ${name}`, (controls) => fetchFile(url, { ...controls, limitBytes }));
}

/** The address is always asked, as a map that was left open may be older than what it holds today. */
async function openAddress(url: string): Promise<void> {
  const name = fileNameIn(url);
  const { view } = parseLink(location);
  let file: Blob;
  try {
    file = await download(url, name);
  } catch (error) {
    if (isCancellation(error)) return;
    await whenReopened();
    const failure = `Cannot load ${name}. ${messageOf(error)}`;
    const kept = tabStore.getState().tabs.findLast((tab) => tab.url === url);
    if (!kept) throw new Error(failure, { cause: error });
    activateTab(kept.id);
    showLinkedView(view);
    return notify('warning', `${failure} This is the copy from your last visit.`, {
      tabId: kept.id,
      lasting: true,
    });
  }
  // A demo finds its map among those that are open.
  await (/\.map$/i.test(name) ? whenMapsExpected() : whenReopened());
  await openFile(file, name, { url, onAdded: () => showLinkedView(view) });
}

/** While a map from an address is active, the address bar is a link to what is on screen. */
function keepAddressCurrent(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => {
    const url = activeTab()?.url;
    const address = url
      ? linkTo(location.href, url, isEmbedded())
      : new URL(location.pathname, location.href).href;
    if (address !== location.href && (url || parseLink(location).mapUrl))
      history.replaceState(null, '', address);
  };
  watchAll([tabStore, cameraStore, clockStore], () => {
    clearTimeout(timer);
    timer = setTimeout(write, ADDRESS_DELAY_MS);
  });
  window.addEventListener('hashchange', () => showLinkedView(parseLink(location).view));
}

/** Opens the map and view that the page's address names. */
export function followAddress(): void {
  const { mapUrl } = parseLink(location);
  if (mapUrl) {
    workspaceStore.setState({ isLinkOpening: true });
    const opening = openAddress(mapUrl);
    holdFilesForLink(opening);
    attempt(() => opening.finally(() => workspaceStore.setState({ isLinkOpening: false })));
  }
  keepAddressCurrent();
}
