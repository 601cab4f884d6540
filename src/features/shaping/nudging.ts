import { updateSource } from '../../edit/sounds.ts';
import { shiftFloating } from '../../edit/tiles/floating.ts';
import type { Command } from '../../editor/commands/command.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { plus } from '../../model/points.ts';
import { transformed } from '../../model/quadGeometry.ts';
import { WORLD_PER_TILE, type Point } from '../../model/records.ts';
import { changeSelectedQuads, quadStore } from '../quads/quadSelection.ts';
import { hasSource, selectedSource, soundSelectionStore } from '../sounds/soundState.ts';
import { carrySelection } from '../tiles/floatingTiles.ts';
import { hasSelection } from './selected.ts';

const DIRECTIONS = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};
const FAR_TILES = 10;

function nudge({ x, y }: Point, isFar: boolean): void {
  const times = (steps: number): Point => ({ x: x * steps, y: y * steps });
  const by = times(isFar ? WORLD_PER_TILE : 1);
  const selected = selectedSource(requireTab());
  if (activeTileLayer(requireTab())) {
    const carrying = carrySelection('Nudge tiles');
    carrying?.to((floating) => shiftFloating(floating, times(isFar ? FAR_TILES : 1)));
    carrying?.commit();
  } else if (selected) {
    const { layerId, index, source } = selected;
    applyEdit(
      'Nudge a sound source',
      (edit) => updateSource(edit, layerId, index, { position: plus(source.position, by) }),
      { mergeKey: `nudge ${layerId} ${source.id}` },
    );
  } else {
    const mergeKey = `nudge ${[...quadStore.getState().ids].join()}`;
    changeSelectedQuads('Nudge quads', (quad) => transformed(quad, (point) => plus(point, by)), mergeKey);
  }
}

export const nudgeCommands: readonly Command[] = [false, true].flatMap((isFar) =>
  Object.entries(DIRECTIONS).map(([name, direction]): Command => ({
    id: `selection.nudge${name}${isFar ? 'Far' : ''}`,
    title: `Nudge the selection ${name.toLowerCase()}${isFar ? ', far' : ''}`,
    keys: [`${isFar ? 'Alt+' : ''}Arrow${name}`],
    borrowsKeys: true,
    stores: [quadStore, soundSelectionStore],
    enabled: (tab) => hasSelection(tab) || hasSource(tab),
    run: () => nudge(direction, isFar),
  })),
);
