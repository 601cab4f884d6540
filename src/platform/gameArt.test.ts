import { expect, it, vi } from 'vitest';
import { GameArt } from './gameArt.ts';

function site(files) {
  const download = vi.fn(async (path) =>
    path === 'manifest.json' ? Response.json({ version: 1, files }) : new Response(path),
  );
  return { download, art: new GameArt(download) };
}

it('requests only listed files, each once', async () => {
  const { art, download } = site(['mapres/a.png']);
  expect(await art.file('mapres/../../b.png')).toBeNull();
  const file = await art.file('mapres/a.png');
  expect(await file?.text()).toBe('mapres/a.png');
  expect(await art.file('mapres/a.png')).toBe(file);
  expect(download.mock.calls).toEqual([['manifest.json'], ['mapres/a.png']]);
});

it('prefers dropped files and tells subscribers', async () => {
  const { art } = site(['mapres/b.png']);
  const [listener, blob] = [vi.fn(), new Blob(['x'])];
  const unsubscribe = art.subscribe(listener);
  art.add([{ path: 'mapres/b.png', blob }]);
  unsubscribe();
  art.add([{ path: 'mapres/a.png', blob }]);
  expect(await art.file('mapres/b.png')).toBe(blob);
  expect(await art.list()).toEqual(['mapres/a.png', 'mapres/b.png']);
  expect(listener).toHaveBeenCalledTimes(1);
});

it('has no art while the network is down, and tries again', async () => {
  const { art, download } = site(['mapres/a.png']);
  download.mockRejectedValueOnce(new TypeError('offline'));
  expect(await art.list()).toEqual([]);
  expect(await art.list()).toEqual(['mapres/a.png']);
});
