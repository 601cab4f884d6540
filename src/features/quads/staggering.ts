import type { Quad } from '../../model/records.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { changeSelectedQuads, selectedQuads } from './quadSelection.ts';

type Use = 'positionEnvelope' | 'colorEnvelope';

/** How far each quad's envelope runs ahead of the one before it in the layer. Null if that differs. */
export function staggerMsOf(quads: readonly Quad[], use: Use): number | null {
  const steps = new Set(quads.slice(1).map((quad, at) => quad[use].offsetMs - quads[at][use].offsetMs));
  return steps.size === 1 ? [...steps][0] : null;
}

/** The first of the selected quads keeps its offset. */
export function staggerSelectedQuads(use: Use, stepMs: number): void {
  const quads = selectedQuads(requireTab());
  const offsetsMs = new Map(quads.map(({ id }, at) => [id, quads[0][use].offsetMs + at * stepMs]));
  changeSelectedQuads('Stagger quads', (quad) => ({
    ...quad,
    [use]: { ...quad[use], offsetMs: offsetsMs.get(quad.id) },
  }));
}
