import { closeDialog } from '../../editor/shell/dialogs.ts';
import { bareMapName, openMap } from '../../editor/files/mapFiles.ts';
import { NEVER_SAVED_ID, updateTab } from '../../editor/tabs/tabs.ts';

/** Opens a rewritten map beside its original. Saving it untouched writes exactly these bytes. */
export async function openResult(
  bytes: Uint8Array<ArrayBuffer>,
  originalName: string,
  suffix: string,
): Promise<void> {
  closeDialog();
  await openMap(new Blob([bytes]), `${bareMapName(originalName)}-${suffix}.map`, {
    onAdded: () => updateTab({ savedStateId: NEVER_SAVED_ID }),
  });
}
