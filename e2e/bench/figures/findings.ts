import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { applyFix } from '../../../src/edit/fixes.ts';
import { transact } from '../../../src/edit/transaction.ts';
import { readMap } from '../../../src/mapfile/readMap.ts';
import type { MapDocument } from '../../../src/model/document.ts';
import { RULES, checkMap, type CheckOptions } from '../../../src/review/checks/index.ts';
import { lookRules } from '../../../src/review/checks/looks.ts';
import { sharedMaps, stockMapPath, stockMaps } from '../../../src/testing/corpus.ts';
import { FAULTS, floorsOf, withFault } from '../../../src/testing/plantedFaults.ts';
import { externalSwatches } from '../../../src/toolkit/externalSwatches.ts';
import type { Figure, Samples } from '../figure.ts';

// The counts behind "How far to trust the findings" in docs/checks.md.

const PLANTED_IN = [
  'Gold Mine',
  'Sunny Side Up',
  'Tsunami',
  'Tutorial',
  'dm1',
  'dm2',
  'dm6',
  'ctf1',
  'ctf2',
  'ctf3',
];
const OPT_IN_IDS = RULES.filter(({ optIn }) => optIn).map(({ id }) => id);
const LOOK_IDS = lookRules.map(({ id }) => id);
const TOTALS = [
  'maps checked',
  'maps without a plain finding',
  'maps with a finding on looks',
  'findings on looks',
];
const PLANTED = FAULTS.flatMap((fault) => [`planted ${fault} found`, `planted ${fault} dressed away`]);
const NAMES = [...TOTALS, ...RULES.map(({ id }) => `maps with ${id}`), ...PLANTED];

async function opened(path: string, site: string): Promise<CheckOptions & { map: MapDocument }> {
  const bytes = new Uint8Array(readFileSync(path));
  const { map } = readMap(bytes);
  return { map, bytes, swatches: await externalSwatches(map, (art) => readFile(join(site, 'art', art))) };
}

async function countInRealMaps(counts: Samples, site: string): Promise<void> {
  // The corpus also holds a map in the format of 2007, which is refused.
  for (const { path } of [...stockMaps(), ...sharedMaps().filter(({ name }) => !name.endsWith('_2007'))]) {
    const { map, ...given } = await opened(path, site);
    const ids = checkMap(map, { ...given, enabled: OPT_IN_IDS }).map(({ rule }) => rule);
    const onLooks = ids.filter((id) => LOOK_IDS.includes(id));
    for (const id of new Set(ids)) counts[`maps with ${id}`]++;
    counts['maps checked']++;
    counts['maps without a plain finding'] += +ids.every((id) => [...OPT_IN_IDS, ...LOOK_IDS].includes(id));
    counts['maps with a finding on looks'] += Math.sign(onLooks.length);
    counts['findings on looks'] += onLooks.length;
  }
}

async function countPlanted(counts: Samples, site: string): Promise<void> {
  for (const name of PLANTED_IN) {
    const { map, swatches } = await opened(stockMapPath(`maps/${name}.map`), site);
    const floors = floorsOf(map);
    for (const fault of FAULTS) {
      const rule = lookRules.find(({ id }) => id === fault)!;
      for (const share of [0.25, 0.5, 0.75]) {
        const faulty = withFault(map, fault, floors[Math.floor(floors.length * share)]);
        const [finding] = rule.run(faulty, undefined, swatches);
        if (!finding) continue;
        counts[`planted ${fault} found`]++;
        if (share !== 0.5) continue;
        const dressed = transact(faulty, (edit) => applyFix(edit, finding.fix!));
        counts[`planted ${fault} dressed away`] += +(rule.run(dressed, undefined, swatches).length === 0);
      }
    }
  }
}

async function count(site: string): Promise<Samples> {
  const counts = Object.fromEntries(NAMES.map((name) => [name, 0]));
  await countInRealMaps(counts, site);
  await countPlanted(counts, site);
  return counts;
}

/** Counts are the same in every run. */
let measured: Promise<Samples> | undefined;

export default {
  needsCorpus: true,
  measurements: [({ site }) => (measured ??= count(site))],
  rows: NAMES.map((name) => ({ label: `Checks: ${name}`, unit: '', value: name })),
} satisfies Figure;
