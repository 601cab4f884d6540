import type { FileOpener } from '../../editor/files/openFile.ts';
import { sameBytes } from '../../model/bytes.ts';
import { physicsGrid } from '../../model/document.ts';
import type { DemoSummary } from '../../replay/demoSummary.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { openMap, type OpenOptions } from '../../editor/files/mapFiles.ts';
import { isCancellation, messageOf, notify } from '../../editor/shell/notices.ts';
import { activateTab, activeTab, requireTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { runTask } from '../../editor/shell/tasks.ts';
import { demoServices } from './demoServices.ts';
import type { Recording } from './recordings.ts';
import { addRecording, playRecording } from './playback.ts';

/** The tab that holds this map already, so that several demos of it add up. */
function tabWithMap(mapBytes: Uint8Array): MapTab | undefined {
  const holds = (tab: MapTab | null): tab is MapTab =>
    tab?.map.source != null && sameBytes(tab.map.source.bytes, mapBytes);
  return [activeTab(), ...tabStore.getState().tabs].find(holds);
}

async function tabForMap(
  mapBytes: Uint8Array,
  { mapName }: DemoSummary,
  url: string | undefined,
): Promise<MapTab> {
  const open = tabWithMap(mapBytes);
  if (open) return open;
  const name = mapName.replace(/[\p{C}/\\]/gu, '_') || 'Demo';
  await openMap(new Blob([mapBytes as Uint8Array<ArrayBuffer>]), `${name}.map`, { url });
  return tabWithMap(mapBytes) ?? requireTab();
}

async function tabForBareDemo(name: string, { mapName, mapCrc }: DemoSummary): Promise<MapTab> {
  const tab = activeTab();
  if (!tab) throw new Error(`${name} holds no map. Open ${mapName}.map first, then drop the demo on it.`);
  const checksum = tab.map.source && (await demoServices.get().checksum(tab.map.source.bytes));
  if (checksum === null || checksum >>> 0 !== mapCrc >>> 0) {
    notify(
      'warning',
      `${name} was recorded on ${mapName}, and its checksum differs from that of ${tab.name}. The players may not fit this map.`,
      { lasting: true, tabId: tab.id },
    );
  }
  return tab;
}

function recordedGrid(tab: MapTab | null): ReturnType<typeof physicsGrid> {
  return tab ? physicsGrid(tab.map.source?.content ?? tab.map, 'game') : undefined;
}

/** Opens the demo's map, unless it is open already, and plays the demo over it. */
async function openDemo(file: Blob, name: string, { url, onAdded }: OpenOptions): Promise<void> {
  await fileServices.get().whenDrawn();
  const { summary, mapBytes } = await runTask(`Reading ${name}`, (controls) =>
    demoServices.get().openDemo(file, controls, recordedGrid(activeTab())),
  ).catch((error: unknown) => {
    throw isCancellation(error)
      ? error
      : new Error(`Cannot open ${name}. ${messageOf(error)}`, { cause: error });
  });
  const tab = mapBytes ? await tabForMap(mapBytes, summary, url) : await tabForBareDemo(name, summary);
  const gameGrid = recordedGrid(tab);
  const demo: Recording = {
    key: `demo ${file.size} ${name}`,
    name,
    kind: 'demo',
    summary,
    gameGrid,
    readWorlds: (keyframeIndex) => demoServices.get().readWorlds(file, summary, keyframeIndex, gameGrid),
  };
  activateTab(tab.id);
  addRecording(tab, demo);
  if (summary.isCutShort) notify('warning', `${name} is cut short, and plays up to the cut.`);
  if (summary.omittedEventCount > 0)
    notify(
      'warning',
      `${name} has so many events that the last ${summary.omittedEventCount} are not listed.`,
    );
  await playRecording(demo);
  onAdded?.();
  await fileServices.get().whenDrawn();
}

const DEMO_MAGIC = 'TWDEMO\0';

export const demoOpener: FileOpener = {
  accepts: async (file, name) =>
    /\.demo$/i.test(name) || (await file.slice(0, DEMO_MAGIC.length).text()) === DEMO_MAGIC,
  open: openDemo,
};
