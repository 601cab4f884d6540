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
      // Assembling the map and showing it are each long enough to want a task of their own.
      await new Promise((resolve) => setTimeout(resolve, 4));
      return { map, warnings: warnings.map((warning) => warning.message) };
    },
    writeMap: exportMapFile,
    async whenDrawn() {
      await (await loadEditor()).stage.whenDrawn();
      // For profilers, and for the bench, since a drop returns nothing to wait for.
      performance.mark('map-drawn');
    },
  });
}
