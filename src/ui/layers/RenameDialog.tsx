import type { ReactElement } from 'react';
import { closeDialog } from '../../editor/dialogs.ts';
import { applyEdit } from '../../editor/editing.ts';
import { activeGroup, activeLayer } from '../../editor/layerSelection.ts';
import { requireTab } from '../../editor/tabs.ts';
import { GAME_LIMITS } from '../../model/limits.ts';
import { Dialog } from '../kit/Containers.tsx';
import { NameField } from '../kit/Fields.tsx';

export function RenameDialog(): ReactElement {
  const [layer, group] = [activeLayer(requireTab()), activeGroup(requireTab())];
  const title = layer ? 'Rename layer' : 'Rename group';
  const rename = (name: string): void => {
    applyEdit(title, (transaction) => {
      if (layer) transaction.put('layers', { ...layer, name });
      else if (group) transaction.put('groups', { ...group, name });
    });
    closeDialog();
  };
  return (
    <Dialog title={title}>
      <div onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}>
        <NameField
          label="Name"
          autoFocus
          value={(layer ?? group)?.name ?? ''}
          maxBytes={GAME_LIMITS.layerNameBytes}
          onCommit={rename}
        />
      </div>
      <p className="soft">Press Enter to rename.</p>
    </Dialog>
  );
}
