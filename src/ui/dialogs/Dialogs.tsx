import { useEffect, type ComponentType, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { closeDialog, dialogStore } from '../../editor/dialogs.ts';
import { reportError } from '../../editor/notices.ts';
import { RecentMapsDialog } from '../autosave/RecentMapsDialog.tsx';
import { DamageDialog } from '../damage/DamageDialog.tsx';
import { CommandPalette } from '../help/CommandPalette.tsx';
import { KeysDialog } from '../help/KeysDialog.tsx';
import { QuadArtDialog } from '../images/QuadArtDialog.tsx';
import { RenameImageDialog } from '../images/RenameImageDialog.tsx';
import { TextButton } from '../kit/Buttons.tsx';
import { Dialog } from '../kit/Containers.tsx';
import { GameTilesDialog } from '../layers/GameTilesDialog.tsx';
import { ImageDialog } from '../layers/ImageDialog.tsx';
import { RenameDialog } from '../layers/RenameDialog.tsx';
import { LinesDialog, ResizeDialog, ShiftDialog } from '../layers/SizeDialogs.tsx';
import { NeedsServeDialog, TestServerDialog } from '../live/TestDialogs.tsx';
import { MapInfoDialog } from '../settings/MapInfoDialog.tsx';
import { Guarded } from '../shell/Guarded.tsx';
import { ReplaceTileDialog } from '../tiles/ReplaceTileDialog.tsx';
import { TextBrushDialog } from '../tiles/TextBrushDialog.tsx';
import { ConvertDialog } from '../../ui/toolkit/ConvertDialog.tsx';
import { ShrinkDialog } from '../../ui/toolkit/ShrinkDialog.tsx';
import { GoToDialog } from './GoToDialog.tsx';
import { LinkDialog } from './LinkDialog.tsx';
import { PictureDialog } from './PictureDialog.tsx';
import { returnFocusAfterDialogs } from './returnFocus.ts';
import { SaveAsDialog } from './SaveAsDialog.tsx';

/** What `openDialog` can open, by id. The accessibility test reads this table and visits each. */
const DIALOGS: Readonly<Record<string, ComponentType>> = {
  convert: ConvertDialog,
  damageReport: DamageDialog,
  goTo: GoToDialog,
  keys: KeysDialog,
  'layer.chooseImage': ImageDialog,
  'layer.gameTiles': GameTilesDialog,
  'layer.rename': RenameDialog,
  'layer.resize': ResizeDialog,
  'layer.shift': ShiftDialog,
  link: LinkDialog,
  'map.lines': LinesDialog,
  'map.resize': ResizeDialog,
  'map.shift': ShiftDialog,
  mapInfo: MapInfoDialog,
  palette: CommandPalette,
  picture: PictureDialog,
  quadArt: QuadArtDialog,
  recentMaps: RecentMapsDialog,
  renameImage: RenameImageDialog,
  replaceTile: ReplaceTileDialog,
  saveAs: SaveAsDialog,
  saveCopy: SaveAsDialog,
  shrink: ShrinkDialog,
  testNeedsServe: NeedsServeDialog,
  testServer: TestServerDialog,
  textBrush: TextBrushDialog,
};

function closeCrashed(error: unknown): void {
  closeDialog();
  reportError(error);
}

export function Dialogs(): ReactElement {
  const { dialogId, question } = useStore(dialogStore);
  useEffect(() => returnFocusAfterDialogs(), []);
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
