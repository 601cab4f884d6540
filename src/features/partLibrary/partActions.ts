import { isEmptyPart, mapOfPart, partOfMap, usesArtOf07 } from '../../edit/parts/partMap.ts';
import { sameParallax } from '../../edit/tiles/groupShift.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { bareMapName, mapFileName } from '../../editor/files/mapFiles.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { isCancellation, messageOf, notify } from '../../editor/shell/notices.ts';
import { showContents } from '../../editor/shell/panels.ts';
import { runTask } from '../../editor/shell/tasks.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { isPhysicsLayer, layersInOrder } from '../../model/document.ts';
import { GAME_PLACEMENT } from '../../model/view.ts';
import { fitForFileName } from '../../model/words.ts';
import { frameOf, type HeldPart } from '../tiles/brushPairing.ts';
import { copyPart } from '../tiles/copyPart.ts';
import { holdBrush } from '../tiles/holdBrush.ts';
import { freshenBrushNumbers } from '../tiles/renumbering.ts';
import { partLayerIds } from '../tiles/selectPart.ts';
import { addPart, readPart, shelfStore, type PartCard } from './shelf.ts';

export const showLibrary = (): void => showContents('parts');

function selectedPart(tab: MapTab): HeldPart | null {
  const active = activeTileLayer(tab);
  if (!active || !shelfStore.getState().throughAllLayers || !sameParallax(frameOf(tab), GAME_PLACEMENT))
    return copyPart(tab, tab.selectedTiles, 'selected');
  // A part without its hidden physics would play differently.
  const physicsIds = layersInOrder(tab.map).flatMap((layer) => (isPhysicsLayer(layer) ? [layer.id] : []));
  const others = [...new Set([...partLayerIds(tab), ...physicsIds])].filter((id) => id !== active.id);
  // With a region of its own it reads the map, not moved tiles that float in only some layers.
  return copyPart({ ...tab, selectedIds: [...others, active.id] }, new Map(tab.selectedTiles), 'selected');
}

export async function keepSelection(): Promise<void> {
  const tab = requireTab();
  const part = selectedPart(tab);
  if (!part || isEmptyPart(part)) throw new Error('The selection holds nothing to keep.');
  showLibrary();
  await addPart(part, `${bareMapName(tab.name)} part`);
}

/** The region tool puts down one copy a click, so no two copies share a number. */
export async function takePart(card: PartCard): Promise<void> {
  const part = await readPart(card);
  holdBrush({ ...part, isPasted: true, takesFreshNumbers: true }, { fitsAnyImage: false });
  chooseTool('region');
  freshenBrushNumbers();
}

export async function exportPart(card: PartCard): Promise<void> {
  const name = mapFileName(fitForFileName(card.name));
  const part = await readPart(card);
  const map = mapOfPart(part);
  const bytes = await runTask(`Writing ${name}`, (controls) => fileServices.get().writeMap(map, controls));
  fileServices.get().download(new Blob([bytes]), name);
  if (usesArtOf07(part))
    notify('warning', `${name} is a DDNet map, and its external images differ from those of Teeworlds 0.7.`);
}

async function importPart(file: File): Promise<void> {
  const { map, warnings } = await runTask(`Reading ${file.name}`, (controls) =>
    fileServices.get().readMap(file, controls),
  );
  const part = partOfMap(map);
  if (isEmptyPart(part)) throw new Error('It has no tiles or quads that move with the game layer.');
  await addPart(part, bareMapName(file.name) || 'Part');
  if (warnings.length > 0)
    notify('warning', `${file.name} was imported with warnings.`, { details: warnings });
}

/** One bad file does not stop the others. */
export async function importParts(): Promise<void> {
  const files = await fileServices.get().pickFiles('.map', true);
  if (files.length > 0) showLibrary();
  for (const file of files)
    await importPart(file).catch((error: unknown) => {
      if (isCancellation(error)) throw error;
      notify('error', `Cannot import ${file.name}. ${messageOf(error)}`);
    });
}
