import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { dialogStore } from '../../editor/shell/dialogs.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import { packBytes, readMap } from '../../mapfile/index.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { confirmAndRename, importImage } from './imageActions.ts';
import { imageServices } from './imageServices.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { undo } from '../../editor/tabs/editing.ts';
import { layersInOrder } from '../../model/document.ts';

test.each([
  ['embed', { name: 'lawn', external: false }, []],
  ['rename', { name: 'lawn', external: true }, [expect.stringContaining('blank')]],
  [null, { name: 'grass_main', external: true }, []],
])('renaming an external image asks first: the answer %s', async (answer, expected, messages) => {
  startEditor(readMap(readFileSync(stockMapPath('maps/dm1.map'))).map);
  imageServices.provide({
    artPng: async () => new Blob(),
    packPng: async () => ({ width: 16, height: 16, pixels: packBytes(new Uint8Array(16 * 16 * 4)) }),
  });
  const image = [...requireTab().map.images.values()].find(({ name }) => name === 'grass_main');
  const renaming = confirmAndRename(image, 'lawn', requireTab());
  (await vi.waitUntil(() => dialogStore.getState().question)).settle(answer);
  await renaming;
  expect(requireTab().map.images.get(image.id)).toMatchObject(expected);
  expect(noticeStore.getState().notices.map(({ message }) => message)).toEqual(messages);
});

function importing(): Promise<void> {
  imageServices.provide({
    packPng: async () => ({ width: 16, height: 16, pixels: packBytes(new Uint8Array(16 * 16 * 4)) }),
  });
  return importImage(new File([Uint8Array.of(0x89, 0x50, 0x4e, 0x47)], 'cloud.png'));
}
const layersWithImage = () => layersInOrder(requireTab().map).filter(({ image }) => image);

test.each(['layer.addQuads', 'layer.addTiles'])('after %s, the layer takes an imported image', async (id) => {
  startEditor();
  await runCommand(id);
  await importing();
  expect(layersWithImage().map((layer) => layer.id)).toEqual(requireTab().selectedIds);
});

test('a layer with plain quads, such as the sky, does not take an imported image', async () => {
  startEditor();
  updateTab({ selectedIds: [layersInOrder(requireTab().map)[0].id] });
  await importing();
  expect([requireTab().map.images.size, layersWithImage()]).toEqual([1, []]);
});

test('undo stops an import', async () => {
  startEditor();
  const done = importing();
  undo();
  await expect(done).rejects.toMatchObject({ name: 'AbortError' });
  expect(requireTab().map.images.size).toBe(0);
});
