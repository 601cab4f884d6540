import { deepStrictEqual, ok } from 'node:assert';
import { encode } from 'fast-png';
import { parseRules } from '../../edit/automap/parseRules.ts';
import {
  MapFileError,
  ddnetRefusals,
  lossesOnSaving,
  readMap,
  repairMap,
  writeMap,
  type OpenedMap,
} from '../../mapfile/index.ts';
import { physicsLayer, type MapDocument } from '../../model/document.ts';
import { checkSettings, tuneZones } from '../../model/settings/index.ts';
import { CHUNK_CELLS, forEachChunk, idAt } from '../../model/tileGrid.ts';
import { coverChunk, encodeChunk } from '../../render/chunkEncoding.ts';
import { embeddedImage } from '../../render/imageOrigin.ts';
import { QuadMotion } from '../../render/quadMotion.ts';
import { SliceTable } from '../../render/sliceTable.ts';
import { imageJobs } from '../../worker/imageJobs.ts';
import { withCell, withHeader } from '../mapEdits.ts';
import { checkDDNetRules } from '../rawMap.ts';
import { mutateBytes, mutateMap, pick, randomFor, type Random } from './mutate.ts';
import type { Seeds } from './seeds.ts';

export type Outcome = 'opened' | 'refused' | 'png' | 'rules' | 'settings';

const PNG = encode({ width: 8, height: 8, data: Uint8Array.from({ length: 256 }, (_, at) => at * 7) });
const RULES =
  '[Grass]\nIndex 1 XFLIP\nPos 0 -1 EMPTY\nPos 1 0 INDEX 2 ROTATE OR 3\nRandom 20%\nModulo 2 2 0 1\nNewRun\nIndex 4\nNoDefaultRule\n';
const SETTINGS =
  'sv_team 1; tune gravity 0.5\ntune_zone 2 ground_friction 1 # ice\ntune_zone_enter 2 "a \\"b\\""\nswitch_open 4';
const NO_CONTEXT = { progress: (): void => undefined, transfer: (): void => undefined };
const PAINTED_CELLS_CAP = 2 ** 20;
const texels = new Uint16Array(CHUNK_CELLS * 4);

/** A refusal is a sentence of ours. A `TypeError` or a `RangeError` is a fault. */
function allowRefusal(error: unknown): void {
  if (!(error instanceof Error) || !['Error', 'DatafileError'].includes(error.name)) throw error;
}

/** The steps of drawing that need no graphics card. */
async function draw(map: MapDocument): Promise<void> {
  for (const grid of map.grids.values()) {
    const slices = new SliceTable();
    forEachChunk(grid, (chunk) => {
      encodeChunk(grid.kind, chunk, slices, texels);
      coverChunk(grid.kind, chunk);
    });
  }
  for (const layer of map.layers.values()) {
    if (layer.type !== 'quads') continue;
    const motion = new QuadMotion(layer.quads, map.envelopes);
    const { entries } = motion.select({ x: -1e7, y: -1e7, width: 2e7, height: 2e7 });
    motion.evaluate(entries, 1234, new Float32Array(motion.entries.length * 4));
  }
  for (const image of [...map.images.values()].map(embeddedImage))
    if (image) await imageJobs.decodeTexture({ image, layout: 'tiles' }, NO_CONTEXT).catch(allowRefusal);
}

function checkEditedExport(map: MapDocument, wasAcceptable: boolean): void {
  let edited = withHeader(map, { settings: ['sv_hit 0'] });
  const game = physicsLayer(map, 'game');
  const grid = game && map.grids.get(game.id);
  const paints = game && grid && grid.width * grid.height <= PAINTED_CELLS_CAP;
  if (paints) edited = withCell(edited, game.id, 0, 0, { id: 192 });
  lossesOnSaving(edited);
  const bytes = writeMap(edited);
  const saved = readMap(bytes).map;
  deepStrictEqual(saved.header.settings, ['sv_hit 0']);
  if (paints)
    ok(
      [...saved.grids.values()].some((other) => idAt(other, 0, 0) === 192),
      'the edit is saved',
    );
  if (wasAcceptable) deepStrictEqual(ddnetRefusals(bytes), []);
}

export function openOrRefuse(bytes: Uint8Array): OpenedMap | null {
  try {
    return readMap(bytes);
  } catch (error) {
    if (error instanceof MapFileError) return null;
    throw error;
  }
}

async function checkMap(bytes: Uint8Array): Promise<Outcome> {
  const opened = openOrRefuse(bytes);
  if (!opened) return 'refused';
  ok(Buffer.from(writeMap(opened.map)).equals(bytes), 'an untouched map saves as the same bytes');
  await draw(opened.map);
  checkEditedExport(opened.map, ddnetRefusals(bytes).length === 0);
  const repaired = repairMap(bytes);
  deepStrictEqual(ddnetRefusals(repaired.bytes), []);
  if (repaired.changes.length > 0) {
    checkDDNetRules(repaired.bytes);
    deepStrictEqual(readMap(repaired.bytes).warnings, []);
  }
  return 'opened';
}

function mutateText(random: Random, text: string): string {
  const words = text.split(/(\s)/);
  for (let count = random(4); count > 0; count--)
    words[random(words.length)] = pick(random, [
      ...words,
      '-1',
      '1e99',
      '99999999999',
      '"',
      'constructor',
      '__proto__',
    ]);
  return Buffer.from(mutateBytes(random, Buffer.from(words.join('')))).toString();
}

/** Throws if the case finds a fault. Of 100 cases 94 are maps: 3 whole ones, and excerpts, which are faster. */
export async function runCase(seeds: Seeds, seed: number, caseIndex: number): Promise<Outcome> {
  const random = randomFor(seed, caseIndex);
  const choice = random(100);
  if (choice < 2)
    return imageJobs
      .packPng(mutateBytes(random, PNG))
      .catch(allowRefusal)
      .then(() => 'png');
  if (choice < 4) {
    parseRules(mutateText(random, RULES));
    return 'rules';
  }
  if (choice < 6) {
    const lines = mutateText(random, SETTINGS).split('\n');
    checkSettings(lines);
    tuneZones(lines);
    return 'settings';
  }
  return checkMap(mutateMap(random, pick(random, choice < 9 ? seeds.whole : seeds.excerpts)));
}
