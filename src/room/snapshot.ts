// A snapshot stands for the start of a log: it is one edit from the base file to the map at that point, with the
// names of all lines. Patches name nothing but lines and ids, so one made long before still applies after it.

import { deflate } from 'pako';
import { inflateBlock } from '../datafile/index.ts';
import { LIMITS } from '../model/limits.ts';
import { sameSize } from '../model/view.ts';
import { applied } from './apply.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { diff } from './diff.ts';
import { lines, sizeOfLines } from './lines.ts';
import {
  Form,
  PATCH_LIMITS,
  editShape,
  hasForm,
  pack,
  readPatch,
  unpack,
  type Packet,
  type Patch,
} from './patch.ts';
import { fields, listOf, natural, prefixed, text, tuple, type Shaped } from './shapes.ts';
import type { State } from './state.ts';
import type { Steps } from '../model/steps.ts';

const layerId = prefixed('layer');

const snapshotShape = fields({
  /** One more than that of the snapshot that it grew from. */
  generation: natural,
  /** The last number of each session that it holds. */
  sessions: listOf(tuple(text(24), natural)),
  edit: editShape,
  lines: listOf(tuple(layerId, lines), LIMITS.items),
  aliases: listOf(tuple(layerId, layerId)),
  /** The inflated size of the last block, which holds the patches that this snapshot replaced. */
  archiveBytes: natural,
});

type Snapshot = Packet<Shaped<typeof snapshotShape>>;

/** Where folding starts. */
export interface Start {
  readonly state: State;
  readonly generation: number;
  readonly sessions: ReadonlyMap<string, number>;
  /** Patches that only a rival snapshot holds, because two pages compacted at once. */
  readonly rescued: readonly Uint8Array[];
}

export const isSnapshot = (bytes: unknown): boolean => hasForm(bytes, Form.snapshot);

/** The value in a list, or an empty one if making it throws. */
function unlessMalformed<Value>(make: () => Value): Value[] {
  try {
    return [make()];
  } catch {
    return [];
  }
}

export function* makeSnapshot(
  base: State,
  start: Start,
  patches: readonly Uint8Array[],
  state: State,
): Steps<Uint8Array> {
  const [sessions, archive] = [new Map(start.sessions), new ByteWriter()];
  for (const bytes of patches) {
    for (const { head } of unlessMalformed(() => readPatch(bytes))) {
      sessions.set(head.session, Math.max(sessions.get(head.session) ?? 0, head.number));
      archive.sized(bytes);
    }
  }
  yield 1 / 3;
  const { head: edit, blocks } = diff(base, state, false);
  yield 2 / 3;
  const head: Snapshot['head'] = {
    generation: start.generation + 1,
    sessions: [...sessions],
    edit,
    lines: [...state.lines],
    aliases: [...state.aliases],
    archiveBytes: archive.length,
  };
  return pack(Form.snapshot, { head, blocks: [...blocks, deflate(archive.finish())] });
}

function stateOf(base: State, { head, blocks }: Snapshot): State {
  const { map } = applied(base, { head: head.edit, blocks });
  const all = new Map(head.lines);
  for (const [id, grid] of map.grids) {
    const own = all.get(id);
    if (!own || !sameSize(sizeOfLines(own), grid)) throw new Error('The snapshot is malformed.');
  }
  return { map, lines: all, aliases: new Map(head.aliases) };
}

function archiveOf({ head: { archiveBytes: size }, blocks }: Snapshot): [Uint8Array, Patch][] {
  if (size > PATCH_LIMITS.inflatedBytes) return [];
  const reader = new ByteReader(inflateBlock({ bytes: blocks[blocks.length - 1], deflated: true, size }));
  const patches: [Uint8Array, Patch][] = [];
  while (!reader.isDone) {
    const bytes = reader.sized();
    patches.push([bytes, readPatch(bytes)]);
  }
  return patches;
}

/** Starts from the latest snapshot that is sound, or from the base if there is none. */
export function startOf(base: State, entries: readonly Uint8Array[]): Start {
  const snapshots = entries
    .flatMap((bytes) => unlessMalformed(() => unpack(Form.snapshot, bytes, snapshotShape)))
    .sort((a, b) => b.head.generation - a.head.generation);
  for (const snapshot of snapshots) {
    for (const state of unlessMalformed(() => stateOf(base, snapshot))) {
      const sessions = new Map(snapshot.head.sessions);
      const seen = new Map(sessions);
      const rescued: Uint8Array[] = [];
      for (const rival of snapshots) {
        for (const [bytes, { head }] of rival === snapshot
          ? []
          : unlessMalformed(() => archiveOf(rival)).flat()) {
          if (head.number <= (seen.get(head.session) ?? 0)) continue;
          seen.set(head.session, head.number);
          rescued.push(bytes);
        }
      }
      return { state, generation: snapshot.head.generation, sessions, rescued };
    }
  }
  return { state: base, generation: 0, sessions: new Map(), rescued: [] };
}
