import { unpackInts, Unpacker, WireError } from '../wire/packer.ts';
import { joinBytes } from '../wire/packet.ts';
import {
  applyDelta,
  EMPTY_SNAPSHOT,
  snapshotChecksum,
  type Protocol,
  type Snapshot,
} from '../wire/snapshot.ts';

export type SnapshotForm = 'single' | 'part' | 'empty';

const MAX_PARTS = 64;
/** A server makes deltas against snapshots up to three seconds old. */
const KEPT_SNAPSHOTS = 150;

/** Rebuilds the snapshots of one map from deltas that may be lost, split or out of order. */
export class SnapshotReceiver {
  newestTick = -1;
  /** What to acknowledge; -1 asks for a full snapshot. */
  ackTick = -1;
  readonly #protocol: Protocol;
  readonly #kept = new Map<number, Snapshot>();
  #split = { tick: -1, count: 0, parts: new Map<number, Uint8Array>() };

  constructor(protocol: Protocol) {
    this.#protocol = protocol;
  }

  /** The snapshot of `newestTick`, if this message completes one. */
  take(form: SnapshotForm, fields: Unpacker): Snapshot | null {
    try {
      return this.#rebuild(form, fields);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.ackTick = -1;
      return null;
    }
  }

  #rebuild(form: SnapshotForm, fields: Unpacker): Snapshot | null {
    const tick = fields.int();
    const baseTick = tick - fields.int();
    if (tick <= this.newestTick) return null;
    let snapshot = baseTick < 0 ? EMPTY_SNAPSHOT : this.#kept.get(baseTick);
    if (!snapshot) throw new WireError('A delta has no base.');
    if (form !== 'empty') {
      const [count, index] = form === 'part' ? [fields.int(), fields.int()] : [1, 0];
      const checksum = fields.int();
      const delta = this.#join(tick, count, index, fields.raw(fields.int()));
      if (!delta) return null;
      snapshot = applyDelta(snapshot, unpackInts(delta), this.#protocol);
      if (snapshotChecksum(snapshot) !== checksum) throw new WireError('A snapshot fails its checksum.');
    }
    this.#kept.set(tick, snapshot);
    for (const old of this.#kept.keys()) {
      if (this.#kept.size <= KEPT_SNAPSHOTS) break;
      this.#kept.delete(old);
    }
    this.newestTick = this.ackTick = tick;
    return snapshot;
  }

  #join(tick: number, count: number, index: number, part: Uint8Array): Uint8Array | null {
    if (count > MAX_PARTS || index < 0 || index >= count)
      throw new WireError('A snapshot has impossible parts.');
    if (this.#split.tick !== tick || this.#split.count !== count)
      this.#split = { tick, count, parts: new Map() };
    const { parts } = this.#split;
    parts.set(index, part);
    return parts.size < count
      ? null
      : joinBytes(...[...parts].sort(([a], [b]) => a - b).map(([, bytes]) => bytes));
  }
}
