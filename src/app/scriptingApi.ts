import { getTile, setTile, type LayerAddress, type TileFields } from '../edit/tileAccess.ts';
import { Transaction } from '../edit/transaction.ts';
import { applyEdit, redo, undo } from '../editor/tabs/editing.ts';
import { openFile } from '../editor/files/openFile.ts';
import { exportMap } from '../editor/files/saving.ts';
import { markNoticesSeen } from '../editor/shell/notices.ts';
import { activeTab, removeTab, requireTab } from '../editor/tabs/tabs.ts';
import { cameraStore, checkedCamera, setCamera } from '../editor/view/camera.ts';
import type { ScriptedPass } from '../features/automap/automapActions.ts';
import type { PlayedRun } from '../features/play/lastRun.ts';
import type { ShareUrls } from '../features/rooms/roomLinks.ts';
import type { Camera } from '../model/view.ts';
import type { CommandListing, ScriptedEdit } from './editorScripting.ts';
import { listLayers, type GroupListing } from './layerListing.ts';
import { loadEditor, loadedEditor } from './loadEditor.ts';
import type { RenderStats } from '../render/gpuTexture.ts';
import { pictureServices } from '../editor/view/stage.ts';
import type { SnapshotView } from '../render/snapshot.ts';

/** While the function given to `edit` runs, the calls on tiles are part of its step. */
let openEdit: Transaction | null = null;

function outsideEdit(action: () => void): () => void {
  return () => {
    if (openEdit) throw new Error('That cannot be done from inside edit().');
    action();
  };
}

/** `window.teesmith`. It goes through the same code as the interface; see docs/scripting.md. */
export const scriptingApi = {
  async open(file: Blob, name: string = file instanceof File ? file.name : 'Untitled.map'): Promise<void> {
    if (!(file instanceof Blob)) throw new Error('Give the map as a Blob or a File.');
    markNoticesSeen();
    await openFile(file, name, { inNewTab: true });
  },
  close(): void {
    const tab = activeTab();
    if (tab) removeTab(tab.id);
  },
  exportMap: async (): Promise<Uint8Array> => exportMap(),
  getTile: (layer: LayerAddress, x: number, y: number): TileFields =>
    getTile(openEdit?.settle() ?? requireTab().map, layer, x, y),
  setTile(layer: LayerAddress, x: number, y: number, fields: TileFields): void {
    if (openEdit) setTile(openEdit, layer, x, y, fields);
    else applyEdit('Set tile', (transaction) => setTile(transaction, layer, x, y, fields));
  },
  async edit(label: string, change: (edit: ScriptedEdit) => unknown): Promise<void> {
    if (typeof label !== 'string' || typeof change !== 'function')
      throw new Error('Give a label for the history, and a function that makes the edit.');
    const tabId = requireTab().id;
    const { scripting } = await loadEditor();
    const operation = (transaction: Transaction): void => {
      openEdit = transaction;
      try {
        if (change(scripting.withOperations(transaction)) instanceof Promise)
          throw new Error('An edit cannot wait for anything. Give a function that is not async.');
      } finally {
        openEdit = null;
      }
    };
    applyEdit(label, operation, { tabId });
  },
  async automap(layer: LayerAddress, pass: ScriptedPass): Promise<void> {
    const tab = requireTab();
    await (await loadEditor()).scripting.automapByScript(tab, layer, pass);
  },
  undo: outsideEdit(undo),
  redo: outsideEdit(redo),
  layers: (): GroupListing[] => listLayers(requireTab().map),
  commands: async (): Promise<CommandListing[]> => (await loadEditor()).scripting.commands(),
  async setView(view: Partial<Camera>): Promise<void> {
    requireTab();
    setCamera(checkedCamera({ ...cameraStore.getState().camera, ...view }));
    await (await loadEditor()).stage.whenDrawn();
  },
  async snapshot(view: SnapshotView): Promise<Blob> {
    const { map } = requireTab();
    return pictureServices.get().snapshot(map, { ...view, ...checkedCamera(view), timeMs: view.timeMs ?? 0 });
  },
  stats: async (): Promise<RenderStats> => (await (await loadEditor()).stage.renderer).stats,
  lastRun: (): PlayedRun | null => structuredClone(loadedEditor()?.scripting.lastRun() ?? null),
  async share(key?: string): Promise<ShareUrls> {
    const tab = requireTab();
    return (await loadEditor()).scripting.shareTab(tab, key);
  },
  run: async (commandId: string): Promise<void> => (await loadEditor()).scripting.runCommand(commandId),
};

declare global {
  interface Window {
    teesmith: typeof scriptingApi;
  }
}
