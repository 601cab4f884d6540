import { projectKeys } from '../../edit/envelopes/keys.ts';
import { PRESET_IDS } from '../../edit/envelopes/presets.ts';
import { moveAsset } from '../../edit/references.ts';
import { removeUnusedEnvelopes, unusedEnvelopeIds } from '../../edit/removeUnused.ts';
import type { Command } from '../../editor/commands/command.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import {
  addKeyAtPlayhead,
  deleteActiveEnvelope,
  deleteSelectedKeys,
  duplicateActiveEnvelope,
  editKeys,
  newEnvelope,
  newPresetEnvelope,
  requireEnvelope,
} from './envelopeActions.ts';
import { activeEnvelope, envelopeStore, selectedKeys } from './envelopeState.ts';

const hasEnvelope = (tab: MapTab): boolean => activeEnvelope(tab) !== undefined;

function moveCommand(direction: 'up' | 'down', steps: number): Command {
  return {
    id: `envelope.${direction}`,
    menuGroup: 'list',
    title: `Move envelope ${direction}`,
    icon: direction,
    enabled(tab) {
      const ids = tab.map.header.envelopeIds;
      const envelope = activeEnvelope(tab);
      return envelope !== undefined && ids[ids.indexOf(envelope.id) + steps] !== undefined;
    },
    run() {
      const { id } = requireEnvelope();
      envelopeStore.setState({ envelopeId: id });
      applyEdit('Move envelope', (transaction) => moveAsset(transaction, id, steps));
    },
  };
}

const commands: readonly Command[] = [
  ...(['position', 'colour', 'volume'] as const).map((kind) => ({
    id: `envelope.add.${kind}`,
    title: `Add ${kind} envelope`,
    run: () => newEnvelope(kind),
  })),
  ...PRESET_IDS.map((presetId) => ({
    id: `envelope.add.${presetId}`,
    menuGroup: 'presets',
    title: `Add ${presetId} envelope`,
    run: () => newPresetEnvelope(presetId),
  })),
  {
    id: 'envelope.duplicate',
    menuGroup: 'list',
    title: 'Duplicate envelope',
    icon: 'duplicate',
    enabled: hasEnvelope,
    run: duplicateActiveEnvelope,
  },
  moveCommand('up', -1),
  moveCommand('down', 1),
  {
    id: 'envelope.delete',
    menuGroup: 'list',
    title: 'Delete envelope',
    icon: 'delete',
    enabled: hasEnvelope,
    run: deleteActiveEnvelope,
  },
  {
    id: 'envelope.removeUnused',
    menuGroup: 'list',
    title: 'Remove unused envelopes',
    enabled: ({ map }) => unusedEnvelopeIds(map).length > 0,
    run: () => applyEdit('Remove unused envelopes', removeUnusedEnvelopes),
  },
  {
    id: 'envelope.addKey',
    menuGroup: 'keys',
    title: 'Add key at the playhead',
    enabled: hasEnvelope,
    run: addKeyAtPlayhead,
  },
  {
    id: 'envelope.deleteKeys',
    menuGroup: 'keys',
    title: 'Delete selected keys',
    icon: 'delete',
    enabled: () => selectedKeys().length > 0,
    run: deleteSelectedKeys,
  },
  {
    id: 'envelope.project',
    menuGroup: 'keys',
    title: 'Project keys onto the curve',
    icon: 'curve',
    enabled: () =>
      selectedKeys().some(({ index }) => index > 0 && index < requireEnvelope().points.length - 1),
    run: () => editKeys('Project keys', projectKeys),
  },
  {
    id: 'envelope.fit',
    menuGroup: 'keys',
    title: 'Fit the envelope in the graph',
    icon: 'fit',
    enabled: hasEnvelope,
    run: () => envelopeStore.setState({ view: null }),
  },
];

/** Each opens the drawer, so that nothing changes out of sight. */
export const envelopeCommands: readonly Command[] = commands.map((command) => ({
  ...command,
  menu: ['Art', 'Envelopes>'],
  stores: [envelopeStore],
  run() {
    showDrawer('envelopes');
    return command.run();
  },
}));
