import { fileServices } from '../editor/files/fileServices.ts';
import { attempt } from '../editor/notices.ts';
import { download, pickFiles } from '../platform/fileDialogs.ts';
import { exportMapFile, openMapFile } from '../platform/mapFiles.ts';
import { loadEditor } from './loadEditor.ts';

export function provideFiles(): void {
  fileServices.provide({
    pickFiles,
    download,
    async readMap(file, controls) {
      const { map, warnings } = await openMapFile(file, {
        ...controls,
        onStructure: (structure) => attempt(async () => (await loadEditor()).stage.prefetch(structure)),
      });
      return { map, warnings: warnings.map((warning) => warning.message) };
    },
    writeMap: exportMapFile,
    whenDrawn: async () => (await loadEditor()).stage.whenDrawn(),
  });
}
