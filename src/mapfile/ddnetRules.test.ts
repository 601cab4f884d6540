import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { transact } from '../edit/transaction.ts';
import { hasCorpus, sharedMaps, stockMapPath, stockMaps } from '../testing/corpus.ts';
import { checkDDNetRules } from '../testing/rawMap.ts';
import { ddnetRefusals, readMap, writeMap } from './index.ts';

const refusedAmong = (maps) =>
  maps.flatMap(({ name, path }) => ddnetRefusals(readFileSync(path)).map((refusal) => `${name}: ${refusal}`));

test('no stock map is refused', () => expect(refusedAmong(stockMaps())).toEqual([]), 60_000);

test.skipIf(!hasCorpus)(
  'real maps are refused only for repeated ids or the format of 2007',
  () => {
    expect(refusedAmong(sharedMaps()).filter((line) => !/ids are repeated|2007/.test(line))).toEqual([]);
  },
  60_000,
);

test('whatever edits make of an acceptable map is acceptable', async () => {
  const names = readdirSync(new URL('../testing/edits/', import.meta.url)).filter((name) =>
    name.endsWith('Edits.ts'),
  );
  const modules = await Promise.all(names.map((name) => import(`../testing/edits/${name.slice(0, -3)}.ts`)));
  const edits = modules.flatMap((module) => Object.values(module).flat());
  const original = readMap(readFileSync(stockMapPath('maps/dm1.map'))).map;
  const property = fc.property(
    fc.array(fc.oneof(...edits), { minLength: 8, maxLength: 24 }),
    (operations) => {
      let map = original;
      for (const operation of operations) {
        try {
          map = transact(map, operation);
        } catch (error) {
          if (error.constructor !== Error) throw error;
        }
      }
      const bytes = writeMap(map);
      expect(ddnetRefusals(bytes)).toEqual([]);
      if (map !== original) checkDDNetRules(bytes);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 50 });
}, 60_000);
