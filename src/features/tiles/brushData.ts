import { isZoneValue, type PartSettings } from '../../edit/parts/partSettings.ts';
import type { RegionQuads } from '../../edit/quads/regionQuads.ts';
import type { BrushPiece } from '../../edit/tiles/brush.ts';
import { EMPTY_CELL, fieldsOf } from '../../model/cells.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import { GAME_LIMITS, LIMITS } from '../../model/limits.ts';
import { PHYSICS_KINDS, type MapImage } from '../../model/records.ts';
import { forEachRun, regionOfRuns, type Run } from '../../model/region.ts';
import { emptyGrid, forEachTile, type TileGrid } from '../../model/tileGrid.ts';
import type { Size } from '../../model/view.ts';
import type { HeldPart } from './brushPairing.ts';
import {
  OriginWriter,
  imagesFromData,
  originFromData,
  originFromVersion1,
  soundsFromData,
} from '../../editor/clipboard/originData.ts';
import { bundleFromData } from '../../editor/clipboard/quadData.ts';
import { sourcesFromData } from '../../editor/clipboard/sourceData.ts';
import {
  FORMAT_VERSION,
  checkedFields,
  checkedInteger,
  checkedList,
  unreadable,
} from '../../editor/clipboard/clipboardKind.ts';

const RUN_LENGTH = 3;

/** Each run of equal cells is `[y, left, right, ...fields]`, in the order of `fieldsOf`. */
function runsOf(grid: TileGrid): number[][] {
  const fields = fieldsOf(grid.kind);
  const runs: number[][] = [];
  forEachTile(grid, (cell, x, y) => {
    const last = runs.at(-1);
    if (
      last?.[0] === y &&
      last[2] === x &&
      fields.every((field, at) => cell[field] === last[RUN_LENGTH + at])
    )
      last[2]++;
    else runs.push([y, x, x + 1, ...fields.map((field) => cell[field])]);
  });
  return runs;
}

export function brushToData(part: HeldPart, { withAssets } = { withAssets: true }): Record<string, unknown> {
  const { width, height, pieces, mask, quads, sounds, settings, fromTabId } = part;
  const writer = new OriginWriter();
  const maskRuns: Run[] = [];
  if (mask) forEachRun(mask, (...run) => maskRuns.push(run));
  return {
    version: FORMAT_VERSION,
    width,
    height,
    mask: mask && maskRuns,
    fromTabId,
    settings,
    quads: quads?.map((piece) => ({ ...piece, origin: writer.origin(piece.origin) })),
    sources: sounds?.map((piece) => ({ ...piece, origin: writer.origin(piece.origin) })),
    pieces: pieces.map(({ name, grid, origin }) => ({
      name,
      kind: grid.kind,
      origin: origin && writer.origin(origin),
      runs: runsOf(grid),
    })),
    images: writer.imageList(withAssets),
    sounds: writer.soundList(withAssets),
  };
}

function checkedRun(data: unknown, { width, height }: Size): Run {
  const [y, left, right] = checkedList(data);
  return [checkedInteger(y, 0, height - 1), checkedInteger(left, 0, width), checkedInteger(right, 0, width)];
}

function pieceFromData(
  data: unknown,
  size: Size,
  images: readonly MapImage[],
  spendCells: (cells: number) => void,
): BrushPiece {
  const { name, kind: kindName, runs, origin } = checkedFields(data);
  const kind = (['design', ...PHYSICS_KINDS] as const).find((known) => known === kindName);
  if (!kind || typeof name !== 'string') return unreadable();
  const draft = new GridDraft(emptyGrid(kind, size.width, size.height));
  const [fields, cell] = [fieldsOf(kind), { ...EMPTY_CELL }];
  for (const run of checkedList(runs)) {
    const [y, left, right] = checkedRun(run, size);
    spendCells(Math.max(right - left, 0));
    const values = checkedList(run);
    fields.forEach((field, at) => {
      const value = values[RUN_LENGTH + at];
      cell[field] = field === 'angle' ? checkedInteger(value, -32768, 32767) : checkedInteger(value, 0, 255);
    });
    for (let x = left; x < right; x++) draft.set(x, y, cell);
  }
  return {
    name,
    grid: draft.finish(),
    origin: origin && kind === 'design' ? originFromData(origin, images) : undefined,
  };
}

function quadsFromData(data: unknown, images: readonly MapImage[]): RegionQuads {
  const { origin } = checkedFields(data);
  return {
    ...bundleFromData(data),
    origin: origin ? originFromData(origin, images) : originFromVersion1(data),
  };
}

function zoneFromData(data: unknown): PartSettings['zones'][number] {
  const { number, values } = checkedFields(data);
  return {
    number: checkedInteger(number, 1, 255),
    values: checkedList(values).map((entry) => {
      const [field, value] = checkedList(entry);
      const isValid = typeof field === 'string' && typeof value === 'string' && isZoneValue([field, value]);
      return isValid ? [field, value] : unreadable();
    }),
  };
}

function settingsFromData(data: unknown): PartSettings {
  const { zones, openSwitches } = checkedFields(data);
  return {
    zones: checkedList(zones).map(zoneFromData),
    openSwitches: checkedList(openSwitches).map((number) => checkedInteger(number, 1, 255)),
  };
}

/** Version 1 has no `version`, `images`, `sources`, `sounds`, `settings` or origins. */
export function brushFromData(data: unknown): HeldPart {
  const {
    version = 1,
    width,
    height,
    pieces,
    mask,
    quads,
    sources,
    settings,
    fromTabId,
    ...rest
  } = checkedFields(data);
  checkedInteger(version, 1, FORMAT_VERSION);
  const images = imagesFromData(rest.images);
  const sounds = soundsFromData(rest.sounds);
  const size = {
    width: checkedInteger(width, 1, GAME_LIMITS.maxLayerTiles),
    height: checkedInteger(height, 1, GAME_LIMITS.maxLayerTiles),
  };
  let cellsLeft: number = LIMITS.cellsPerLayer;
  const spendCells = (cells: number): void => void checkedInteger((cellsLeft -= cells), 0, Infinity);
  checkedInteger(size.width * size.height, 1, LIMITS.cellsPerLayer);
  return {
    ...size,
    ...(quads !== undefined && { quads: checkedList(quads).map((piece) => quadsFromData(piece, images)) }),
    ...(sources !== undefined && {
      sounds: checkedList(sources).map((piece) => sourcesFromData(piece, sounds)),
    }),
    ...(settings !== undefined && { settings: settingsFromData(settings) }),
    ...(typeof fromTabId === 'string' && { fromTabId }),
    pieces: checkedList(pieces).map((piece) => pieceFromData(piece, size, images, spendCells)),
    mask:
      mask === undefined ? undefined : regionOfRuns(checkedList(mask).map((run) => checkedRun(run, size))),
  };
}
