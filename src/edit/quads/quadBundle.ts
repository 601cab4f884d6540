import type { MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { withoutId } from '../../model/members.ts';
import { transformed, type PointMap } from '../../model/quadGeometry.ts';
import type { Envelope, Quad } from '../../model/records.ts';
import { adoptEnvelopes, envelopesIn } from '../parts/adoptAssets.ts';
import type { Transaction } from '../transaction.ts';
import { addQuads } from './quadList.ts';

/** Quads with the envelopes that they use. It belongs to no map, so its quads and keys have no ids. */
export interface QuadBundle {
  readonly quads: readonly Quad[];
  readonly envelopes: readonly Envelope[];
}

export function bundleQuads(map: MapContent, quads: readonly Quad[]): QuadBundle {
  const uses = quads.flatMap((quad) => [quad.positionEnvelope, quad.colorEnvelope]);
  return { quads: quads.map(withoutId), envelopes: envelopesIn(map, uses) };
}

/** Returns the indices of the new quads. */
export function placeBundle(
  edit: Transaction,
  layerId: LayerId,
  { quads, envelopes }: QuadBundle,
  move: PointMap,
): number[] {
  const adopted = adoptEnvelopes(edit, envelopes);
  return addQuads(
    edit,
    layerId,
    quads.map((quad) => ({
      ...transformed(quad, move),
      positionEnvelope: adopted(quad.positionEnvelope),
      colorEnvelope: adopted(quad.colorEnvelope),
    })),
  );
}
