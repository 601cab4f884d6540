import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getTile, readMap, setTile, transact, writeMap } from './index.ts';
import { stockMapPath } from './testing/corpus.ts';
import { loadsInDDNet } from './testing/gameServers.ts';

test('the library alone reads, edits and writes a map', async () => {
  const { map } = readMap(readFileSync(stockMapPath('maps/Gold Mine.map')));
  const edited = transact(map, (edit) => setTile(edit, 'tele', 10, 12, { id: 26, number: 7 }));
  const bytes = writeMap(edited);
  expect(getTile(readMap(bytes).map, 'tele', 10, 12)).toEqual({ id: 26, number: 7 });
  expect((await loadsInDDNet(bytes)).loaded).toBe(true);
});
