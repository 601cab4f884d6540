import { ENVELOPE_PRESETS, PRESET_IDS, type PresetId } from '../../edit/envelopes/presets.ts';
import { animateQuads, distributeQuads, turningCenter } from '../../edit/quads/arrange.ts';
import { addQuads, deleteQuads, reorderQuads, type Reordering } from '../../edit/quads/quadList.ts';
import {
  aligned,
  squared,
  turnAbout,
  withCenteredPivot,
  withImageAspect,
} from '../../edit/quads/quadShapes.ts';
import type { Turn } from '../../edit/tiles/orientation.ts';
import { resolve } from '../../model/ids.ts';
import { newQuad } from '../../model/newRecords.ts';
import { plus } from '../../model/points.ts';
import { boundsOfQuads, centerOf, transformed } from '../../model/quadGeometry.ts';
import { WORLD_PER_TILE, type Point, type Quad } from '../../model/records.ts';
import type { Size } from '../../model/view.ts';
import { preferenceSwitch, type Command } from '../../editor/commands/command.ts';
import type { IconName } from '../../editor/shell/iconNames.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { rotateDrag } from './quadDrags.ts';
import { beginRepeat } from './quadRepeat.ts';
import {
  activeQuadLayer,
  changeSelectedQuads,
  editAndSelect,
  hasSelectedQuads,
  quadStore,
  requireQuadLayer,
  selectQuads,
  selectedIndices,
  selectedQuads,
} from './quadSelection.ts';

const PLAIN_QUAD: Size = { width: 128, height: 128 };
const DUPLICATE_SHIFT: Point = { x: WORLD_PER_TILE, y: WORLD_PER_TILE };

/** Under the pointer, or in the middle of the view while the pointer is off the map. */
function placeForNewQuads(): Point {
  const { x, y } =
    pointerStore.getState().input?.world ?? centerOf(projectionOf(activePlacement(requireTab())).visible);
  return { x: Math.round(x), y: Math.round(y) };
}

function imageSize(tab: MapTab): Size | undefined {
  const image = resolve(tab.map.images, activeQuadLayer(tab)?.image ?? null);
  return image && image.width > 0 && image.height > 0 ? image : undefined;
}

function addQuad(): void {
  const { width, height } = imageSize(requireTab()) ?? PLAIN_QUAD;
  const { x, y } = placeForNewQuads();
  editAndSelect('Add quad', (edit, layerId) =>
    addQuads(edit, layerId, [newQuad({ x: x - width / 2, y: y - height / 2, width, height })]),
  );
  chooseTool('quads');
}

export function deleteSelectedQuads(label: string): void {
  editAndSelect(label, (edit, layerId, selected) => {
    deleteQuads(edit, layerId, selected);
    return [];
  });
}

function duplicate(): void {
  const copies = selectedQuads(requireTab()).map((quad) =>
    transformed(quad, (point) => plus(point, DUPLICATE_SHIFT)),
  );
  editAndSelect('Duplicate quads', (edit, layerId) => addQuads(edit, layerId, copies));
}

const ARRANGE = ['Art', 'Arrange quads>'] as const;

function turning(turn: Turn, title: string, icon: IconName, key: string): Command {
  const run = (): void => {
    const quads = selectedQuads(requireTab());
    const flips = turn.startsWith('flip');
    const move = turnAbout(flips ? centerOf(boundsOfQuads(quads)) : turningCenter(quads), turn);
    changeSelectedQuads(flips ? 'Flip quads' : 'Turn quads', (quad) => transformed(quad, move));
  };
  return { id: `quad.${turn}`, menu: ARRANGE, menuGroup: 'turn', title, icon, keys: [key], run };
}

function reordering(to: Reordering, title: string, key: string, icon?: IconName): Command {
  const run = (): void =>
    editAndSelect('Reorder quads', (edit, layerId, selected) => reorderQuads(edit, layerId, selected, to));
  return { id: `quad.${to}`, menu: ARRANGE, menuGroup: 'order', title, icon, keys: [key], run };
}

function shaping(name: string, title: string, change: (quad: Quad) => Quad): Command {
  return { id: `quad.${name}`, menuGroup: 'shape', title, run: () => changeSelectedQuads(title, change) };
}

function distributing(axis: 'x' | 'y', title: string): Command {
  return {
    id: `quad.distribute${axis.toUpperCase()}`,
    menu: ARRANGE,
    menuGroup: 'distribute',
    title,
    icon: axis === 'x' ? 'distributeX' : 'distributeY',
    enabled: (tab) => selectedIndices(tab).length > 2,
    run: () =>
      editAndSelect('Distribute quads', (edit, layerId, selected) => {
        distributeQuads(edit, layerId, selected, axis);
        return [...selected];
      }),
  };
}

function animating(presetId: PresetId): Command {
  const title = `${ENVELOPE_PRESETS[presetId].title} the selected quads`;
  const run = (): void =>
    editAndSelect(`${ENVELOPE_PRESETS[presetId].title} quads`, (edit, layerId, selected) => {
      animateQuads(edit, layerId, selected, presetId);
      return [...selected];
    });
  return { id: `quad.${presetId}`, title, menu: ['Art', 'Animate quads>'], run };
}

const onSelection: readonly Command[] = [
  { id: 'quad.duplicate', title: 'Duplicate quads', icon: 'duplicate', keys: ['Shift+Q'], run: duplicate },
  { id: 'quad.repeat', title: 'Repeat quads…', run: beginRepeat },
  distributing('x', 'Distribute quads left to right'),
  distributing('y', 'Distribute quads top to bottom'),
  {
    id: 'quad.delete',
    title: 'Delete quads',
    icon: 'delete',
    keys: ['Delete', 'Backspace'],
    run: () => deleteSelectedQuads('Delete quads'),
  },
  turning('flipX', 'Flip quads left to right', 'flipX', 'N'),
  turning('flipY', 'Flip quads top to bottom', 'flipY', 'M'),
  turning('anticlockwise', 'Turn quads anticlockwise', 'turnAnticlockwise', 'Shift+T'),
  turning('clockwise', 'Turn quads clockwise', 'turnClockwise', 'T'),
  {
    ...shaping('aspect', 'Match the image’s aspect ratio', (quad) =>
      withImageAspect(quad, imageSize(requireTab()) ?? PLAIN_QUAD),
    ),
    enabled: (tab) => hasSelectedQuads(tab) && imageSize(tab) !== undefined,
  },
  shaping('square', 'Square the corners', squared),
  shaping('align', 'Align corners to whole units', aligned),
  shaping('centerPivot', 'Centre the pivot', withCenteredPivot),
  reordering('front', 'Bring quads to the front', '}'),
  reordering('forward', 'Bring quads forward', ']', 'up'),
  reordering('backward', 'Send quads backward', '[', 'down'),
  reordering('back', 'Send quads to the back', '{'),
  ...PRESET_IDS.map(animating),
];

const onLayer: readonly Command[] = [
  { id: 'quad.add', title: 'Add quad', icon: 'add', keys: ['Q'], atPlace: true, run: addQuad },
  ...onSelection.map((command) => ({ enabled: hasSelectedQuads, ...command })),
  {
    id: 'quad.selectAll',
    title: 'Select all quads',
    keys: ['Mod+A'],
    run: () => selectQuads(requireQuadLayer().quads.keys()),
  },
  {
    id: 'quad.snap',
    menuGroup: 'options',
    title: 'Snap to other quads',
    icon: 'magnet',
    ...preferenceSwitch('snapToQuads'),
  },
];

export const quadCommands: readonly Command[] = [
  ...onLayer.map((command): Command => ({
    menu: ['Art', 'Quads>'],
    ...command,
    layerType: 'quads',
    stores: [quadStore],
  })),
  {
    id: 'quad.rotate',
    title: 'Rotate quads with the pointer',
    keys: ['R'],
    layerType: 'quads',
    stores: [quadStore],
    enabled: hasSelectedQuads,
    run() {
      const { input, drag } = pointerStore.getState();
      if (!input) throw new Error('Point at the map first, then press the key to rotate.');
      if (!drag) pointerStore.setState({ drag: rotateDrag(input, requireTab()) });
    },
  },
  {
    id: 'quad.withRegions',
    menuGroup: 'options',
    title: 'Copy and cut quads with selected tiles',
    menu: ['Art', 'Quads>'],
    ...preferenceSwitch('copyQuadsWithTiles'),
  },
];
