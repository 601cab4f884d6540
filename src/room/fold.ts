import { sameBytes } from '../model/bytes.ts';
import { changeBetween, differingKeys, isEmptyChange } from '../model/change.ts';
import type { MapDocument } from '../model/document.ts';
import type { TileMove } from '../model/tileMove.ts';
import { describeError } from '../model/words.ts';
import { applied } from './apply.ts';
import { BlobShelf, dataOf, sha256Of } from './blobs.ts';
import { diff, stateAfterEdit, type Moves } from './diff.ts';
import { moveBetween, sameLines, type Lines } from './lines.ts';
import { Form, PATCH_LIMITS, idOfPatch, pack, readPatch, type Edit, type Packet } from './patch.ts';
import { isSnapshot, makeSnapshot, startOf, type Start } from './snapshot.ts';
import { firstState, gameLines, type State } from './state.ts';
import { asPart, atOnce, type Steps } from '../model/steps.ts';

export interface Authorship {
  /** Stays the same for one person, through reloads and renaming. */
  readonly author: string;
  /** What the history calls the person. */
  readonly name?: string;
  readonly label: string;
  readonly timeMs?: number;
}

/** A patch in the log. Its texts come from other people. */
export interface Entry {
  readonly id: string;
  readonly author: string;
  readonly name: string;
  readonly label: string;
  readonly timeMs: number;
  /** The entry that this one takes back. */
  readonly reverts: string | null;
  /** Why the patch was left out, or null. */
  readonly skipped: string | null;
}

export interface MadePatch {
  /** The id that its entry will have. */
  readonly id: string;
  readonly patch: Uint8Array;
  /** The images and sounds that it names, by SHA-256. Others need them from the host. */
  readonly blobs: ReadonlyMap<string, Uint8Array>;
}

/** In one Yjs transaction, delete the log's first `count` items and insert the snapshot at its start. */
export interface Compaction {
  readonly count: number;
  readonly snapshot: Uint8Array;
}

/** Every state is kept this far back, every second one twice as far, and so on. */
const CHECKPOINT_REACH = 8;
const UNREADABLE = { author: '', name: '', label: '', timeMs: 0, reverts: null };

const sameItem = (a: unknown, b: unknown): boolean =>
  a === b || (a instanceof Uint8Array && b instanceof Uint8Array && sameBytes(a, b));

function sharedLength(a: readonly unknown[], b: readonly unknown[]): number {
  let length = 0;
  while (length < a.length && length < b.length && sameItem(a[length], b[length])) length++;
  return length;
}

function step(state: State, bytes: Uint8Array, position: number): { state: State; entry: Entry } {
  let entry: Entry = { ...UNREADABLE, id: `unreadable ${position}`, skipped: null };
  try {
    const { head, blocks } = readPatch(bytes);
    const { author, name = author, label, timeMs, reverts = null } = head;
    entry = { id: idOfPatch(head), author, name, label, timeMs, reverts, skipped: null };
    const after = applied(state, { head: head.edit, blocks });
    if (after === state) throw new Error('Nothing of it applies any more.');
    return { state: after, entry };
  } catch (error) {
    return { state, entry: { ...entry, skipped: describeError(error) } };
  }
}

/** The map that a base and a log of patches make. The same base and log give the same map everywhere. */
export class Fold {
  /** How many patches have been applied, counting those that were applied again. */
  stepsTaken = 0;
  private readonly base: State;
  private readonly shelf = new BlobShelf();
  private readonly session = Math.random().toString(36).slice(2, 12);
  private patchesMade = 0;
  private log: readonly Uint8Array[] = [];
  private snapshots: readonly Uint8Array[] = [];
  private start: Start;
  private readonly patches: Uint8Array[] = [];
  private readonly folded: Entry[] = [];
  /** By the number of patches in them. */
  private readonly checkpoints = new Map<number, State>();
  private state: State;
  private shown: MapDocument;
  private readonly shownStates = new WeakMap<MapDocument, State>();

  /** `base` must be the room's file as `readMap` gives it, also for whoever shared it, so that ids agree. */
  constructor(base: MapDocument) {
    this.state = this.base = firstState(base);
    this.start = startOf(this.base, []);
    this.shown = base;
    this.shownStates.set(base, this.base);
  }

  /** It keeps the base's `source`, and shares with its last version whatever did not change. */
  get map(): MapDocument {
    return this.shown;
  }

  /** The patches since the snapshot, oldest first. `sync` changes this list in place. */
  get entries(): readonly Entry[] {
    return this.folded;
  }

  /** The SHA-256 of images and sounds that the map lacks. Until they are provided it must not be exported. */
  get missingBlobs(): string[] {
    return this.shelf.missingIn(this.state.map);
  }

  /** The names of the game layer's columns and rows in `map`, as it is or once was. */
  gameLinesOf(map: MapDocument): Lines | undefined {
    return gameLines(this.shownStates.get(map) ?? this.state);
  }

  /** The bytes are known by their own hash, so wrong ones stand for nothing. */
  provideBlob(bytes: Uint8Array): void {
    this.shelf.add(bytes);
    this.show();
  }

  /** Follows the log, whatever it holds. Gives the way that the game layer's tiles went, if they moved. */
  sync(log: readonly Uint8Array[]): TileMove | null {
    const before = this.state;
    const known = sharedLength(this.log, log);
    const fresh = log.slice(known);
    if (known === this.log.length && !fresh.some(isSnapshot)) fresh.forEach((bytes) => this.append(bytes));
    else this.refold(log);
    this.log = [...log];
    if (this.state === before) return null;
    this.show();
    const [from, to] = [gameLines(before), gameLines(this.state)];
    return from && to && !sameLines(from, to) ? moveBetween(from, to) : null;
  }

  /**
   * The patch for an edit of `before`, which is `map` as it is or once was. Null if nothing changed.
   * Throws if the room could not hold the edit.
   */
  patchOf(
    before: MapDocument,
    after: MapDocument,
    options: Authorship & { moves?: Moves },
  ): MadePatch | null {
    const state = this.shownStates.get(before) ?? this.state;
    const from = { ...state, map: before };
    const to = stateAfterEdit(from, after, options.moves ?? new Map(), this.nextId());
    const packet = diff(from, to, false);
    if (Object.keys(packet.head).length === 0) return null;
    const made = this.make(packet, options, from.map, after);
    // An edit that every fold would skip must fail in front of its author.
    const { head, blocks } = readPatch(made.patch);
    const result = applied(state, { head: head.edit, blocks });
    if (!this.shownStates.has(after)) this.shownStates.set(after, result);
    return made;
  }

  /**
   * The patch that takes back what still stands of an entry: undo, redo (of the undoing entry) and revert.
   * Null if nothing does, or the entry has been compacted. Throws if it would destroy what others have made since.
   */
  revertOf(entryId: string, authorship: Authorship): MadePatch | null {
    const position = this.folded.findLastIndex(({ id }) => id === entryId);
    if (position < 0) return null;
    const before = this.stateAt(position);
    const after = step(before, this.patches[position], position).state;
    const { head, blocks } = diff(after, before, true);
    const packet = { head: { ...head, isGuarded: true }, blocks };
    const result = applied(this.state, packet);
    const hasSameLines = differingKeys(this.state.lines, result.lines).length === 0;
    if (hasSameLines && isEmptyChange(changeBetween(this.state.map, result.map))) return null;
    return this.make(packet, authorship, after.map, before.map, entryId);
  }

  /**
   * Replaces all but the last `keep` items of the log, which can still be reverted. Null if there are no more.
   * Use it only on a log that is in step with the host.
   */
  compaction(keep: number): Compaction | null {
    return atOnce(this.compactionInSteps(keep));
  }

  /** The log may grow between the steps. Null also if the items that it would replace have changed meanwhile. */
  *compactionInSteps(keep: number): Steps<Compaction | null> {
    const { base, start, log } = this;
    const count = Math.max(log.length - keep, log.findLastIndex(isSnapshot) + 1);
    const patches = this.patches.slice(0, this.patches.length - (log.length - count));
    if (patches.length === 0) return null;
    const state = yield* asPart(this.stepsTo(patches.length, patches), 0, 3);
    const snapshot = yield* asPart(makeSnapshot(base, start, patches, state), 1, 3);
    yield 2 / 3;
    // The patches are about to be deleted, so the snapshot must be known to give their map.
    const { state: restored } = startOf(base, [snapshot]);
    yield 5 / 6;
    if (Object.keys(diff(restored, state, false).head).length > 0) return null;
    return this.start === start && sharedLength(this.log, log) >= count ? { count, snapshot } : null;
  }

  private nextId(): string {
    return idOfPatch({ session: this.session, number: this.patchesMade + 1 });
  }

  private make(
    { head: edit, blocks }: Packet<Edit>,
    { author, name, label, timeMs = Date.now() }: Authorship,
    from: MapDocument,
    to: MapDocument,
    reverts?: string,
  ): MadePatch {
    const short = (words: string): string => words.slice(0, PATCH_LIMITS.textLength);
    const head = {
      session: this.session,
      number: ++this.patchesMade,
      author: short(author),
      name: name && short(name),
      label: short(label),
      timeMs: Math.round(timeMs),
      reverts,
      edit,
    };
    const blobs = new Map<string, Uint8Array>();
    for (const asset of [...to.images.values(), ...to.sounds.values()]) {
      const old = 'pixels' in asset ? from.images.get(asset.id) : from.sounds.get(asset.id);
      const bytes = dataOf(asset)?.bytes;
      const isNamed = edit.records?.some(
        ({ id, add, fields }) => id === asset.id && (add || fields?.some(([[field]]) => field === 'content')),
      );
      if (old === asset || !isNamed || !bytes?.length) continue;
      blobs.set(sha256Of(bytes), bytes);
      this.shelf.add(bytes);
    }
    return { id: idOfPatch(head), patch: pack(Form.patch, { head, blocks }), blobs };
  }

  private show(): void {
    this.shown = this.shelf.fill(this.state.map);
    this.shownStates.set(this.shown, this.state);
  }

  private refold(log: readonly Uint8Array[]): void {
    const snapshots = log.filter(isSnapshot);
    const hasSameStart =
      snapshots.length === this.snapshots.length &&
      sharedLength(snapshots, this.snapshots) === snapshots.length;
    if (!hasSameStart) [this.start, this.snapshots] = [startOf(this.base, snapshots), snapshots];
    const patches = [...this.start.rescued, ...log.filter((bytes) => !isSnapshot(bytes))];
    const kept = hasSameStart ? sharedLength(this.patches, patches) : 0;
    for (const position of this.checkpoints.keys()) if (position > kept) this.checkpoints.delete(position);
    this.state = this.stateAt(kept);
    this.patches.length = this.folded.length = kept;
    for (const bytes of patches.slice(kept)) this.append(bytes);
  }

  private append(bytes: Uint8Array): void {
    const { state, entry } = step(this.state, bytes, this.patches.length);
    this.stepsTaken++;
    this.folded.push(entry);
    const count = this.patches.push(bytes);
    this.checkpoints.set(count, (this.state = state));
    for (let spacing = 1; spacing * CHECKPOINT_REACH < count; spacing *= 2) {
      const old = count - spacing * CHECKPOINT_REACH;
      if (old % (spacing * 2) === spacing) this.checkpoints.delete(old);
    }
  }

  private stateAt(position: number): State {
    return atOnce(this.stepsTo(position, this.patches));
  }

  private *stepsTo(position: number, patches: readonly Uint8Array[]): Steps<State> {
    let at = position;
    while (at > 0 && !this.checkpoints.has(at)) at--;
    let state = this.checkpoints.get(at) ?? this.start.state;
    for (; at < position; at++, this.stepsTaken++) {
      state = step(state, patches[at], at).state;
      yield at / position;
    }
    return state;
  }
}
