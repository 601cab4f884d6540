import type { Block, Datafile } from '../../datafile/index.ts';
import { stillDangling } from '../fileIds.ts';
import { plainBytes, type PlannedBlock } from './pendingBlocks.ts';
import { surveyBlocks } from './sourceBlocks.ts';

/** An int of an item that is being written. Until `finish` it holds the block's index in the source file. */
interface Field {
  readonly ints: number[];
  readonly at: number;
}

/** Decides which block goes where, and then writes the indices into the items. */
export class BlockSlots {
  private readonly source: Datafile;
  private readonly reuse: boolean;
  private readonly kept: (Field & { readonly exclusive: boolean })[] = [];
  private readonly replaced: (Field & { readonly content: PlannedBlock })[] = [];

  constructor(source: Datafile, reuse: boolean) {
    this.source = source;
    this.reuse = reuse;
  }

  /** The field goes on referring to the block that it does. An exclusive block is copied rather than shared. */
  keep(ints: number[], at: number, exclusive = false): void {
    if (at < ints.length) this.kept.push({ ints, at, exclusive });
  }

  /** The field refers to new content, which takes the old block's slot if nothing else needs it. */
  put(ints: number[], at: number, content: PlannedBlock): void {
    this.replaced.push({ ints, at, content });
  }

  planFor(block: Block): PlannedBlock {
    return { type: this.reuse && block.deflated ? 'ready' : 'bytes', block };
  }

  finish(): PlannedBlock[] {
    const { blocks } = this.source;
    const { owned, hasUnknownInts } = surveyBlocks(this.source);
    const slots = blocks.map((block, slot) => (owned.has(slot) ? undefined : this.planFor(block)));
    const placed: (Field & { readonly slot: number })[] = [];
    const dangling = this.kept.filter(({ ints, at }) => !blocks[ints[at]]);
    const takenExclusively = new Set<number>();

    for (const { ints, at, exclusive } of this.kept) {
      if (!blocks[ints[at]]) continue;
      const slot = exclusive && takenExclusively.has(ints[at]) ? slots.length : ints[at];
      if (exclusive) takenExclusively.add(slot);
      slots[slot] = this.planFor(blocks[ints[at]]);
      placed.push({ ints, at, slot });
    }
    for (const { ints, at, content } of this.replaced) {
      const slot = owned.has(ints[at]) && !slots[ints[at]] ? ints[at] : slots.length;
      slots[slot] = content;
      placed.push({ ints, at, slot });
    }

    const planned: PlannedBlock[] = [];
    const finalIndices = slots.map((content) => {
      if (content) return planned.push(content) - 1;
      // Unknown ints may be block indices, so no block may move; and a block may not be empty.
      return hasUnknownInts ? planned.push(plainBytes(new Uint8Array(1))) - 1 : -1;
    });
    for (const { ints, at, slot } of placed) ints[at] = finalIndices[slot];
    for (const { ints, at } of dangling) ints[at] = stillDangling(ints[at], planned.length);
    return planned;
  }
}
