import type { ReactElement } from 'react';
import { renameImage } from '../../edit/images.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import { applyEdit } from '../../editor/editing.ts';
import { selectedImage } from '../../editor/images/imageActions.ts';
import { GAME_LIMITS } from '../../model/limits.ts';
import { Dialog } from '../kit/Containers.tsx';
import { NameField } from '../kit/Fields.tsx';
import { useTab } from '../kit/hooks.ts';

export function RenameImageDialog(): ReactElement | null {
  const image = useTab(selectedImage);
  if (!image) return null;
  const rename = (name: string): void => {
    applyEdit('Rename image', (edit) => renameImage(edit, image.id, name));
    closeDialog();
  };
  return (
    <Dialog title="Rename image">
      <div onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}>
        <NameField
          label="Name"
          autoFocus
          value={image.name}
          maxBytes={GAME_LIMITS.assetNameBytes}
          onCommit={rename}
        />
      </div>
      <p className="soft">
        Press Enter to rename. The name chooses the automapper rules
        {image.external && ' and the file that the game shows'}.
      </p>
    </Dialog>
  );
}
