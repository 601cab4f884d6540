import { updateSource } from '../../edit/sounds.ts';
import { gridStepWorld } from '../../editor/view/grid.ts';
import { distance, minus } from '../../model/points.ts';
import type { Point, SoundSource } from '../../model/records.ts';
import { sourcePosition } from '../../model/soundMix.ts';
import { beginGesture } from '../../editor/tabs/editing.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { Tool, ToolInput } from '../../editor/input/tool.ts';
import { wasChosen } from '../../editor/input/tools.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { clockTimeMs } from '../../editor/view/clock.ts';
import { activeSoundLayer, selectSource, selectedSource } from './soundState.ts';
import { shapeHolds, sizeHandles } from './sourceShapes.ts';

const REACH_PX = 10;
const CLICK_PX = 3;

interface Grip {
  readonly index: number;
  readonly label: string;
  dragTo(input: ToolInput): Partial<SoundSource>;
}

/** A size handle wins over a centre, and a centre over the inside of a shape. */
function gripAt(start: ToolInput, tab: MapTab): Grip | undefined {
  const projection = projectionOf(activePlacement(tab));
  const sources = activeSoundLayer(tab)?.sources ?? [];
  const centers = sources.map((source) => sourcePosition(tab.map, source, clockTimeMs()));
  const fromCenter = (index: number, { world }: ToolInput = start): Point => minus(world, centers[index]);
  const isNear = ({ x, y }: Point): boolean => Math.hypot(x, y) * projection.screenPerWorld <= REACH_PX;

  const selected = selectedSource(tab);
  const handle =
    selected &&
    sizeHandles(selected.source.shape).find(({ at }) => isNear(minus(fromCenter(selected.index), at)));
  if (handle)
    return {
      index: selected.index,
      label: 'Resize a sound source',
      dragTo: (input) => ({ shape: handle.movedTo(fromCenter(selected.index, input)) }),
    };

  const nearest = sources.findLastIndex((_, at) => isNear(fromCenter(at)));
  const index =
    nearest >= 0 ? nearest : sources.findLastIndex(({ shape }, at) => shapeHolds(shape, fromCenter(at)));
  if (index < 0) return undefined;
  const grabbed = minus(start.world, sources[index].position);
  return {
    index,
    label: 'Move a sound source',
    dragTo({ world, alt }) {
      const step = preferenceStore.getState().showGrid && !alt ? gridStepWorld(projection, false) : 1;
      const { x, y } = minus(world, grabbed);
      return { position: { x: Math.round(x / step) * step, y: Math.round(y / step) * step } };
    },
  };
}

const sourceTool: Tool = {
  id: 'source',
  title: 'Sound sources',
  icon: 'pointer',
  keys: ['V'],
  layerType: 'sounds',
  hint: () => 'Drag a source to move it, or a handle to resize it · {source.add} adds one',
  isEmptyHanded: () => !wasChosen('source'),
  cursor: (input, tab) => (gripAt(input, tab) ? 'move' : 'default'),
  press(start, tab) {
    const grip = gripAt(start, tab);
    selectSource(grip?.index);
    if (!grip) return null;
    const gesture = beginGesture(grip.label);
    let hasMoved = false;
    return {
      cursor: 'move',
      move(input) {
        hasMoved ||= distance(input.screen, start.screen) > CLICK_PX;
        if (!hasMoved) return;
        gesture.replace((transaction) => {
          // Another edit may have moved the source in its list since the drag began.
          const selected = selectedSource({ ...tab, map: transaction.map });
          if (selected) updateSource(transaction, selected.layerId, selected.index, grip.dragTo(input));
        });
      },
      release: () => gesture.commit(),
      cancel: () => gesture.cancel(),
    };
  },
};

export const soundTools: readonly Tool[] = [sourceTool];
