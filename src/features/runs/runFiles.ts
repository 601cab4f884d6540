import { companionOpener, pickCompanions } from '../../editor/files/companionFiles.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { bareMapName } from '../../editor/files/mapFiles.ts';
import type { FileOpener } from '../../editor/files/openFile.ts';
import { notify } from '../../editor/shell/notices.ts';
import { runTask } from '../../editor/shell/tasks.ts';
import { findTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { fitForFileName } from '../../model/words.ts';
import { inheritances } from '../autosave/inheritSideData.ts';
import { keepRun } from './keeping.ts';
import { runServices, runStore, type NamedRun } from './runState.ts';
import { watchGhost } from './watching.ts';

const RUN_ENDING = /(\.run)?\.json(\.gz)?$|\.run(\.gz)?$|\.gz$/i;

async function takeRun(tab: MapTab, file: Blob, fileName: string): Promise<void> {
  const { run, name, course, ...facts } = await runTask(`Reading ${fileName}`, (controls) =>
    runServices.get().readRunFile(file, controls),
  );
  // A run that is dropped together with its map must not hide those that are stored with it.
  await inheritances.get(tab.id);
  if (findTab(tab.id)) keepRun(tab, run, name ?? fileName.replace(RUN_ENDING, ''), course, facts);
}

async function takeGhost(tab: MapTab, file: Blob, fileName: string): Promise<void> {
  const { MAX_GHOST_BYTES, readGhost } = await import('../../replay/ghostFile.ts');
  if (file.size > MAX_GHOST_BYTES)
    throw new Error(`A ghost can be ${MAX_GHOST_BYTES / 2 ** 20} MiB at most.`);
  const ghost = readGhost(new Uint8Array(await file.arrayBuffer()));
  const named = { name: fileName, ghost };
  runStore.setStateIn(tab, ({ ghosts }) => ({
    ghosts: [...ghosts.filter(({ name }) => name !== fileName), named],
  }));
  if (ghost.mapName !== bareMapName(tab.name))
    notify('warning', `This ghost was recorded on ${ghost.mapName}, so it may not fit ${tab.name}.`, {
      tabId: tab.id,
    });
  await watchGhost(tab, named);
}

export const runFileOpeners: readonly FileOpener[] = [
  companionOpener(async (_, fileName) => RUN_ENDING.test(fileName), takeRun),
  companionOpener(async (_, fileName) => /\.gho$/i.test(fileName), takeGhost),
];

export const pickRunFiles = (): Promise<void> => pickCompanions('.json,.gz,.run,.gho');

export async function exportRun(tab: MapTab, named: NamedRun): Promise<void> {
  const { runFileText } = await import('../../replay/runFile.ts');
  const name = fitForFileName(`${bareMapName(tab.name)} - ${named.name}.run.json`);
  fileServices.get().download(new Blob([runFileText(named)], { type: 'application/json' }), name);
}
