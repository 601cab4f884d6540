import { existsSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { firstError } from '../../edit/automap/rules.ts';
import { artServices } from '../../editor/files/art.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { readMap } from '../../mapfile/index.ts';
import { gridOf, layersInOrder } from '../../model/document.ts';
import { tileUses } from '../../model/tileSearch.ts';
import { teeworldsMapPath } from '../../testing/corpus.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { findExternalArt } from '../../toolkit/externalArt.ts';
import { runPass } from '../../edit/automap/textPass.ts';
import { automapActiveLayer } from './automapActions.ts';
import { automapWorker } from './passes.ts';
import { jsonRulesFiles, rulesFiles } from './rulesFiles.ts';
import { loadGameRules, ownRulesStore, ruleSetOf, rulesNameOf, setOwnRules } from './rulesLibrary.ts';

const art = async (path) => (existsSync(`public/art/${path}`) ? readFileSync(`public/art/${path}`) : null);
const drop = (name, text) => {
  const incoming = { file: new File([text], name), path: name };
  return [rulesFiles, jsonRulesFiles].find((taker) => taker.accepts(incoming)).take(incoming);
};
const idsIn = (layer) => tileUses(gridOf(requireTab().map, layer.id)).map(({ id }) => id);
let grass;

beforeEach(() => {
  const { map } = readMap(readFileSync(teeworldsMapPath('dm1.map')));
  grass = layersInOrder(map).find(
    ({ type, image }) => type === 'tiles' && map.images.get(image)?.name === 'grass_main',
  );
  startEditor(map);
  select(grass.id);
  ownRulesStore.setState({ files: [] });
  artServices.provide({ artFile: (path) => art(path).then((bytes) => bytes && new Blob([bytes])) });
});

test('on a 0.7 map, the rules that were dropped last run in place of the game’s', async () => {
  setOwnRules('grass_main_0.7', '[Older]\nIndex 5');
  await drop('grass_main.rules', '[Mine]\nIndex 32');
  await automapActiveLayer();
  expect(idsIn(grass)).toEqual([32]);
  ownRulesStore.setState({ files: [] });
  expect(rulesNameOf(requireTab().map, grass)).toBe('grass_main_0.7');
});

test('rules of several MB run, and the limit is named', async () => {
  automapWorker.provide({ runPass });
  await drop('grass_main.rules', `[Large]\n${`# ${'-'.repeat(999)}\n`.repeat(3000)}Index 16`);
  await automapActiveLayer();
  expect(idsIn(grass)).toEqual([16]);
  await expect(drop('a.rules', new Uint8Array(2 ** 25 + 1))).rejects.toThrow('32 MiB at most');
});

test.each(['grass_main.json', 'grass_main.rules'])(
  '0.7’s rules in %s are refused as what they are',
  async (name) => {
    await expect(drop(name, '\ufeff{\r\n\t"tileset": []}')).rejects.toThrow(
      'automapper rules of Teeworlds 0.7',
    );
  },
);

test('the winter rules of a 0.7 map place the tiles that look like DDNet’s', async () => {
  applyEdit('Winter', (edit) =>
    edit.put('images', { ...edit.map.images.get(grass.image), name: 'winter_main' }),
  );
  const names = ['winter_main', rulesNameOf(requireTab().map, grass)];
  await Promise.all(names.map(loadGameRules));
  const [ids, ids07] = names.map((name) =>
    ruleSetOf(name).configs.flatMap(({ runs }) => runs.flatMap(({ rules }) => rules.map(({ id }) => id))),
  );
  const [picture, picture07] = await Promise.all(
    ['ddnet', '0.7'].map((game) => findExternalArt(art, 'winter_main', game)),
  );
  const samples = ({ rgba }, id) =>
    Array.from({ length: 64 }, (_, at) => {
      const pixel = 4 * (((id >> 4) * 64 + (at >> 3) * 8) * 1024 + (id & 15) * 64 + (at & 7) * 8);
      return rgba[pixel + 3] === 0 ? 0 : rgba[pixel] + rgba[pixel + 3];
    });
  const looksOther = (id, at) => {
    const other = samples(picture07, ids07[at]);
    return samples(picture, id).filter((value, sample) => Math.abs(value - other[sample]) > 40).length > 2;
  };
  expect(ids.filter(looksOther)).toEqual([]);
  expect(firstError(ruleSetOf(names[1]), 1)).toBeUndefined();
});
