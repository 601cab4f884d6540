import { fileServices, type FileServices } from '../editor/files/fileServices.ts';
import { attempt, isCancellation } from '../editor/shell/notices.ts';
import { pause } from '../editor/shell/pause.ts';
import { mayWrite, pickHandleToSave, pickHandlesToOpen, writeWhole } from '../platform/diskFiles.ts';
import { download, pickFiles } from '../platform/fileDialogs.ts';
import { openMapFile } from '../platform/mapFiles.ts';
import { workers } from '../platform/workerPool.ts';
import type { JobRunner } from '../worker/runner.ts';
import { letMapGoFirst, loadEditor, loadStage } from './loadEditor.ts';

/** Saving must outlive the workers, so when they fail it runs on this thread. */
async function inWorkersOrHere<Result>(work: (runner: JobRunner) => Promise<Result>): Promise<Result> {
  try {
    return await work(workers);
  } catch (error) {
    if (isCancellation(error)) throw error;
    return work((await import('../worker/inlineRunner.ts')).inlineRunner);
  }
}

const readMap: FileServices['readMap'] = async (file, controls) => {
  const { map, warnings } = await openMapFile(file, {
    ...controls,
    onStructure: (structure) => attempt(async () => (await loadStage()).prefetch(structure)),
  });
  // Assembling the map and showing it are each long enough to want a task of their own.
  await pause(4);
  return { map, warnings: warnings.map((warning) => warning.message) };
};

async function whenDrawn(): Promise<void> {
  try {
    await letMapGoFirst(loadStage().then((stage) => stage.whenDrawn()));
    // For profilers, and for the bench, since a drop returns nothing to wait for.
    performance.mark('map-drawn');
  } finally {
    await loadEditor();
  }
  const stage = await loadStage();
  // The first map of a visit may have come before the workspace, which now takes over its canvas.
  if (stage.awaitsWorkspace) await stage.whenDrawn();
}

export function provideFiles(): void {
  fileServices.provide({
    pickFiles,
    pickHandlesToOpen,
    pickHandleToSave,
    mayWrite,
    writeWhole,
    download,
    lossesOnSaving: async (map) => (await loadEditor()).lossesOnSaving(map),
    readMap: (file, controls) => letMapGoFirst(readMap(file, controls)),
    writeMap: (map, controls) =>
      inWorkersOrHere(async (runner) => (await loadEditor()).exportMap(runner, map, controls)),
    verifyMap: (map, bytes) =>
      inWorkersOrHere(async (runner) => (await loadEditor()).verifyMap(runner, map, bytes)),
    whenFeaturesStarted: loadEditor,
    whenDrawn,
  });
}
