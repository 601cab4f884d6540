import type { ComponentType, ReactElement } from 'react';
import { useStore } from 'zustand';
import { closeDialog, dialogStore } from '../../editor/dialogs.ts';
import { TextButton } from '../kit/Buttons.tsx';
import { Dialog } from '../kit/Containers.tsx';
import { GoToDialog } from './GoToDialog.tsx';
import { LinkDialog } from './LinkDialog.tsx';
import { PictureDialog } from './PictureDialog.tsx';
import { layerDialogs } from '../layers/layerDialogs.ts';
import { settingsDialogs } from '../settings/settingsDialogs.ts';
import { helpDialogs } from '../help/helpDialogs.ts';
import { ReplaceTileDialog } from '../tiles/ReplaceTileDialog.tsx';
import { TextBrushDialog } from '../tiles/TextBrushDialog.tsx';
import { imageDialogs } from '../images/imageDialogs.ts';
import { autosaveDialogs } from '../autosave/autosaveDialogs.ts';
import { damageDialogs } from '../damage/damageDialogs.ts';
import { SaveAsDialog } from './SaveAsDialog.tsx';
import { Guarded } from '../shell/Guarded.tsx';
import { reportError } from '../../editor/notices.ts';
import { toolkitDialogs } from '../toolkit/toolkitDialogs.ts';
import { liveDialogs } from '../live/liveDialogs.ts';

/** What `openDialog` can open, by id. */
export const DIALOGS: Readonly<Record<string, ComponentType>> = {
  goTo: GoToDialog,
  link: LinkDialog,
  picture: PictureDialog,
  ...layerDialogs,
  ...settingsDialogs,
  ...helpDialogs,
  replaceTile: ReplaceTileDialog,
  textBrush: TextBrushDialog,
  ...imageDialogs,
  ...autosaveDialogs,
  ...damageDialogs,
  saveAs: SaveAsDialog,
  saveCopy: SaveAsDialog,
  ...toolkitDialogs,
  ...liveDialogs,
};

function closeCrashed(error: unknown): void {
  closeDialog();
  reportError(error);
}

export function Dialogs(): ReactElement {
  const { dialogId, question } = useStore(dialogStore);
  const OpenDialog = dialogId === null ? undefined : DIALOGS[dialogId];
  return (
    <>
      {OpenDialog && (
        <Guarded onError={closeCrashed}>
          <OpenDialog />
        </Guarded>
      )}
      {question && (
        <Dialog
          title={question.title}
          onClose={() => question.settle(null)}
          footer={
            <>
              <TextButton onPress={() => question.settle(null)}>Cancel</TextButton>
              {question.choices.map(({ answer, label, tone }) => (
                <TextButton
                  key={answer}
                  className={tone}
                  autoFocus={tone === 'primary'}
                  onPress={() => question.settle(answer)}
                >
                  {label}
                </TextButton>
              ))}
            </>
          }
        >
          <p>{question.message}</p>
        </Dialog>
      )}
    </>
  );
}
