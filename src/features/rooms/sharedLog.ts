import type { Array as YArray } from 'yjs';
import { stateId, type History } from '../../edit/history.ts';
import { messageOf, notify } from '../../editor/shell/notices.ts';
import type { OwnEdit } from '../../editor/tabs/tabs.ts';
import type { MapDocument } from '../../model/document.ts';
import type { TileMove } from '../../model/tileMove.ts';
import { Fold, type Authorship, type MadePatch } from '../../room/index.ts';
import { REFUSALS, ROOM_LIMITS } from '../../room/protocol.ts';
import { me } from './me.ts';
import { inSlices } from '../../editor/shell/slices.ts';
import { isSnapshot } from '../../room/snapshot.ts';

const COMPACT_PAST_PATCHES = 1500;
const KEPT_PATCHES = 500;
/** Leaves room for what Yjs and Hocuspocus put around a patch. */
const LARGEST_PATCH_BYTES = ROOM_LIMITS.messageBytes - 4096;

/** A patch of one of the person's own steps. Reverting `entryId` undoes it, or redoes it if it is undone. */
interface OwnPatch {
  readonly stepId: number;
  entryId: string | null;
}

function byMe(label: string): Authorship {
  const { id, name } = me();
  return { author: id, name, label };
}

/** Turns a person's edits, undos and redos into patches of a room's log, and the log into a map. */
export class SharedLog {
  readonly fold: Fold;
  private readonly patches: YArray<Uint8Array>;
  private readonly sendBlob: (hash: string, bytes: Uint8Array) => void;
  private ownPatches: OwnPatch[] = [];
  private isCompacting = false;
  private othersMoves: TileMove[] = [];

  constructor(base: MapDocument, patches: YArray<Uint8Array>, sendBlob: SharedLog['sendBlob']) {
    this.fold = new Fold(base);
    this.patches = patches;
    this.sendBlob = sendBlob;
  }

  get map(): MapDocument {
    return this.fold.map;
  }

  get isEmpty(): boolean {
    return this.patches.length === 0;
  }

  /** Folds in what others have added. */
  pull(): void {
    const move = this.fold.sync(this.patches.toArray());
    if (move) this.othersMoves.push(move);
  }

  /** How others have moved the game layer's tiles since this was last asked. */
  takeOthersMoves(): TileMove[] {
    return this.othersMoves.splice(0);
  }

  /** Gives the patch's id, or null if there was nothing to say. */
  add(label: string, before: MapDocument, after: MapDocument, moves?: OwnEdit['moves']): string | null {
    this.pull();
    const made = this.fold.patchOf(before, after, { ...byMe(label), moves });
    if (made) this.append(made);
    return made?.id ?? null;
  }

  publish({ label, before, after, moves }: OwnEdit): MapDocument {
    this.noteStep(before.history, after.history, this.add(label, before.map, after.map, moves));
    return this.map;
  }

  /** Says that a patch made the step from one history to the other. */
  noteStep(before: History, after: History, entryId: string | null): void {
    const [lastId, stepId] = [stateId(before), stateId(after)];
    while ((this.ownPatches.at(-1)?.stepId ?? 0) > lastId) this.ownPatches.pop();
    // An edit that merges with the last step and cancels it out leaves no step.
    if (stepId > lastId) this.ownPatches.push({ stepId, entryId });
  }

  /** Takes back what still stands of anyone's patch. Null if nothing does. */
  revert(entryId: string, label: string): { id: string; move: TileMove | null } | null {
    this.pull();
    const made = this.fold.revertOf(entryId, byMe(label));
    return made && { id: made.id, move: this.append(made) };
  }

  travel(history: History, position: number): MapDocument {
    for (let at = history.position; at > position; at--) this.turnStep(history, at - 1, 'Undo');
    for (let at = history.position; at < position; at++) this.turnStep(history, at, 'Redo');
    return this.map;
  }

  /** Works in slices, and only while the log is in step with the host. */
  async compactIfLong(isInStep: () => boolean = () => true): Promise<void> {
    if (this.isCompacting || this.patches.length <= COMPACT_PAST_PATCHES) return;
    this.pull();
    const before = this.patches.toArray();
    this.isCompacting = true;
    const compaction = await inSlices(this.fold.compactionInSteps(KEPT_PATCHES)).finally(
      () => (this.isCompacting = false),
    );
    // Items may have come that the fold has not seen yet.
    const now = this.patches.toArray();
    const isStale = (item: Uint8Array, at: number): boolean =>
      at < (compaction?.count ?? 0) ? item !== before[at] : isSnapshot(item);
    if (!isInStep() || now.length < before.length || now.some(isStale)) return;
    if (!compaction || compaction.snapshot.length > LARGEST_PATCH_BYTES) return;
    this.patches.doc?.transact(() => {
      this.patches.delete(0, compaction.count);
      this.patches.insert(0, [compaction.snapshot]);
    });
  }

  private append({ patch, blobs }: MadePatch): TileMove | null {
    if (patch.length > LARGEST_PATCH_BYTES) throw new Error(REFUSALS['too-large'].message);
    for (const [hash, bytes] of blobs) this.sendBlob(hash, bytes);
    this.patches.push([patch]);
    return this.fold.sync(this.patches.toArray());
  }

  /** A step that cannot be turned is passed over, so that those before it can still be undone. */
  private turnStep({ steps, startId }: History, index: number, verb: 'Undo' | 'Redo'): void {
    const { id, label } = steps[index];
    // Step ids rise, and a merged step gets a new one, so it has all patches since the step before it.
    const afterId = steps[index - 1]?.id ?? startId;
    const own = this.ownPatches.filter(({ stepId }) => stepId > afterId && stepId <= id);
    let reason = 'Others have changed all of it since, or it is too far back.';
    for (const patch of verb === 'Undo' ? own.toReversed() : own) {
      try {
        patch.entryId = patch.entryId && (this.revert(patch.entryId, `${verb}: ${label}`)?.id ?? null);
      } catch (error) {
        patch.entryId = null;
        reason = messageOf(error);
      }
    }
    if (own.every(({ entryId }) => !entryId))
      notify('warning', `${verb} passed over "${label}". ${reason}`, { key: 'passed over' });
  }
}
