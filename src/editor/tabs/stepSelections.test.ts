import { expect, test } from 'vitest';
import { addLayer } from '../../edit/layers/structure.ts';
import {
  addKeyAt,
  deleteActiveEnvelope,
  deleteSelectedKeys,
  duplicateActiveEnvelope,
  newEnvelope,
} from '../../features/envelopes/envelopeActions.ts';
import { activeEnvelope, selectedKeys } from '../../features/envelopes/envelopeState.ts';
import { selectQuads, selectedIndices } from '../../features/quads/quadSelection.ts';
import { selectedSource } from '../../features/sounds/soundState.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import '../../testing/partDriver.ts';
import { runCommand } from '../commands/registry.ts';
import { applyEdit, goToStep, redo, undo } from './editing.ts';
import { select } from './layerSelection.ts';
import { requireTab } from './tabs.ts';

async function startIn(type: 'quads' | 'sounds', ...commands: string[]): Promise<void> {
  startEditor();
  let layerId;
  applyEdit(
    'Add',
    (edit) => void (layerId = addLayer(edit, type, { groupId: edit.map.header.groupIds[1], beforeId: null })),
  );
  select(layerId);
  for (const command of commands) await runCommand(command);
}

const quads = () => selectedIndices(requireTab());

test.each([['quad.duplicate'], ['quad.add'], ['quad.delete'], ['edit.copy', 'edit.paste']])(
  'undoing %s selects the quad that was selected, and redoing it what it left selected',
  async (...commands) => {
    await startIn('quads', 'quad.add', ...commands);
    const after = quads();
    expect(after).not.toEqual([0]);
    undo();
    expect(quads()).toEqual([0]);
    redo();
    expect(quads()).toEqual(after);
  },
);

test('a jump in the history takes the selection through every step', async () => {
  await startIn('quads', 'quad.add', 'quad.duplicate', 'quad.duplicate');
  goToStep(2);
  expect(quads()).toEqual([0]);
  goToStep(4);
  expect(quads()).toEqual([2]);
});

test('quads that were selected since stay selected', async () => {
  await startIn('quads', 'quad.add', 'quad.add', 'quad.duplicate');
  selectQuads([0]);
  undo();
  expect(quads()).toEqual([0]);
});

test.each(['source.add', 'source.delete'])('undoing %s selects the earlier source', async (command) => {
  await startIn('sounds', 'source.add', command);
  undo();
  expect(selectedSource(requireTab())?.index).toBe(0);
});

test.each([
  ['deleting keys', deleteSelectedKeys],
  ['adding a key', () => addKeyAt(300, 0)],
  ['duplicating the envelope', duplicateActiveEnvelope],
  ['deleting the envelope', deleteActiveEnvelope],
])('undoing %s shows the same envelope with the same keys selected', (_, action) => {
  startEditor();
  newEnvelope('colour');
  newEnvelope('position');
  const { id } = activeEnvelope();
  action();
  undo();
  expect([activeEnvelope().id, selectedKeys()]).toEqual([id, [{ index: 1, channel: 0 }]]);
});

test('undoing a copy of a layer selects the original, also through further undos, and redoing it the copy', async () => {
  await startIn('quads', 'quad.add');
  const original = requireTab().selectedIds;
  await runCommand('layer.duplicate');
  const copy = requireTab().selectedIds;
  expect(copy).not.toEqual(original);
  const seen = [undo, undo, redo, redo].map((travel) => (travel(), requireTab().selectedIds));
  expect(seen).toEqual([original, original, original, copy]);
});
