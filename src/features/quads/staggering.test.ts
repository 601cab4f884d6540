import { beforeEach, expect, test } from 'vitest';
import { runCommand } from '../../editor/commands/registry.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { requireQuadLayer, selectQuads } from './quadSelection.ts';
import { staggerMsOf, staggerSelectedQuads } from './staggering.ts';

const offsetsMs = (use) => requireQuadLayer().quads.map((quad) => quad[use].offsetMs);

beforeEach(async () => {
  startEditor();
  await runCommand('layer.addQuads');
  for (let count = 0; count < 4; count++) await runCommand('quad.add');
  selectQuads([3, 0, 2]);
});

test('the selected quads are staggered in the order of the layer', () => {
  staggerSelectedQuads('positionEnvelope', 500);
  expect([offsetsMs('positionEnvelope'), offsetsMs('colorEnvelope')]).toEqual([
    [0, 0, 500, 1000],
    [0, 0, 0, 0],
  ]);
  const { quads } = requireQuadLayer();
  expect([staggerMsOf(quads.slice(1), 'positionEnvelope'), staggerMsOf(quads, 'positionEnvelope')]).toEqual([
    500,
    null,
  ]);
});

test('offsets that the file cannot hold are refused', () => {
  expect(() => staggerSelectedQuads('colorEnvelope', 2 ** 31 - 1)).toThrow(/./);
  expect(offsetsMs('colorEnvelope')).toEqual([0, 0, 0, 0]);
});
