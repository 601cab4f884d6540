import {
  COLOR_DEFAULTS,
  POSITION_DEFAULTS,
  envelopeRange,
  evaluateEnvelope,
  isAnimated,
} from '../model/envelope.ts';
import { resolve, type EnvelopeId } from '../model/ids.ts';
import type { Envelope, EnvelopeUse, Quad, Rect } from '../model/records.ts';

type Role = 'position' | 'color';

interface Entry {
  readonly role: Role;
  readonly envelope: Envelope | undefined;
  readonly offsetMs: number;
  readonly animated: boolean;
  /** Least and most of x, y and angle. Empty for a colour. */
  readonly reach: readonly (readonly [number, number])[];
}

/** The quads that a view can show at any time, and the entries that they use. */
export interface QuadSelection {
  readonly firstQuad: number;
  readonly quadCount: number;
  readonly entries: readonly number[];
  readonly animated: boolean;
}

/** A layer's distinct pairs of envelope and offset, and the box that each quad never leaves. */
export class QuadMotion {
  readonly entries: Entry[] = [];
  /** Two to a quad: its position entry and its colour entry. */
  readonly entriesOfQuads: Uint32Array;
  private readonly bounds: Float32Array;

  constructor(quads: readonly Quad[], envelopes: ReadonlyMap<EnvelopeId, Envelope>) {
    this.entriesOfQuads = new Uint32Array(quads.length * 2);
    this.bounds = new Float32Array(quads.length * 4);
    const known = {
      position: new Map<Envelope | undefined, Map<number, number>>(),
      color: new Map<Envelope | undefined, Map<number, number>>(),
    };
    const entryFor = (role: Role, use: EnvelopeUse): number => {
      const envelope = resolve(envelopes, use.envelope);
      const offsetMs = envelope ? use.offsetMs : 0;
      let byOffset = known[role].get(envelope);
      if (!byOffset) known[role].set(envelope, (byOffset = new Map()));
      let index = byOffset.get(offsetMs);
      if (index === undefined) {
        const channels = role === 'position' ? [0, 1, 2] : [];
        const reach = channels.map((channel) =>
          envelope ? envelopeRange(envelope, channel, 0) : ([0, 0] as const),
        );
        index = this.entries.push({ role, envelope, offsetMs, animated: isAnimated(envelope), reach }) - 1;
        byOffset.set(offsetMs, index);
      }
      return index;
    };
    quads.forEach((quad, at) => {
      this.entriesOfQuads[at * 2] = entryFor('position', quad.positionEnvelope);
      this.entriesOfQuads[at * 2 + 1] = entryFor('color', quad.colorEnvelope);
      this.measure(quad, at);
    });
  }

  select({ x, y, width, height }: Rect): QuadSelection {
    const { bounds, entriesOfQuads } = this;
    const used = new Uint8Array(this.entries.length);
    let firstQuad = -1;
    let lastQuad = -2;
    for (let quad = 0, at = 0; at < bounds.length; quad++, at += 4) {
      if (bounds[at] > x + width || bounds[at + 1] > y + height || bounds[at + 2] < x || bounds[at + 3] < y)
        continue;
      if (firstQuad < 0) firstQuad = quad;
      lastQuad = quad;
      used[entriesOfQuads[quad * 2]] = used[entriesOfQuads[quad * 2 + 1]] = 1;
    }
    const entries: number[] = [];
    for (let entry = 0; entry < used.length; entry++) if (used[entry]) entries.push(entry);
    const animated = entries.some((entry) => this.entries[entry].animated);
    return { firstQuad, quadCount: lastQuad - firstQuad + 1, entries, animated };
  }

  /** Four floats an entry: a colour, or x, y and the cosine and sine of the angle. */
  evaluate(entries: readonly number[], timeMs: number, table: Float32Array): void {
    for (const index of entries) {
      const { role, envelope, offsetMs } = this.entries[index];
      const values = evaluateEnvelope(
        envelope,
        timeMs + offsetMs,
        role === 'color' ? COLOR_DEFAULTS : POSITION_DEFAULTS,
      );
      const radians = (values[2] * Math.PI) / 180;
      table[index * 4] = values[0];
      table[index * 4 + 1] = values[1];
      table[index * 4 + 2] = role === 'color' ? values[2] : Math.cos(radians);
      table[index * 4 + 3] = role === 'color' ? values[3] : Math.sin(radians);
    }
  }

  private measure({ corners, pivot }: Quad, quad: number): void {
    const [moveX, moveY, turn] = this.entries[this.entriesOfQuads[quad * 2]].reach;
    const turns = turn[0] !== 0 || turn[1] !== 0;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const corner of corners) {
      const { x, y } = turns ? pivot : corner;
      const radius = turns ? Math.hypot(corner.x - x, corner.y - y) : 0;
      left = Math.min(left, x - radius);
      top = Math.min(top, y - radius);
      right = Math.max(right, x + radius);
      bottom = Math.max(bottom, y + radius);
    }
    this.bounds.set([left + moveX[0], top + moveY[0], right + moveX[1], bottom + moveY[1]], quad * 4);
  }
}
