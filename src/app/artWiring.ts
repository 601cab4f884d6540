import { artPathOf, artServices, artStore } from '../editor/files/art.ts';
import { attempt, dismissNotice, notify } from '../editor/notices.ts';
import { gameArt } from '../platform/gameArt.ts';
import { loadEditor } from './loadEditor.ts';

export function provideArt(): void {
  artServices.provide({
    artFile: (path) => gameArt.file(path),
    addArt(files) {
      dismissNotice('missing-art');
      gameArt.add(files.map(({ path, file }) => ({ path: artPathOf(path) ?? path, blob: file })));
      notify(
        'info',
        `Using ${files.length === 1 ? files[0].file.name : `${files.length} files`} as game art until the page is closed.`,
      );
    },
    physicsSheet: async (kind, sheet) => (await loadEditor()).pictures.physicsSheet(kind, sheet),
    imagePicture: async (image, dialect) => (await loadEditor()).pictures.imagePicture(image, dialect),
  });
  const list = (): void => attempt(async () => artStore.setState({ paths: await gameArt.list() }));
  gameArt.subscribe(list);
  list();
}
