import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { readGameGrid } from '../../mapfile/gameGrid.ts';
import { DemoError, openDemo } from '../../replay/demoFile.ts';
import { readStretch, summariseDemo } from '../../replay/readDemo.ts';
import { stretchOf } from '../../replay/stretch.ts';
import type { Protocol } from '../../wire/snapshot.ts';
import { stockMapPath } from '../corpus.ts';
import { writeDemo, type Moment } from '../demoWriter.ts';
import { declaration, gameMessage, generatedGame, item } from '../generatedGame.ts';
import { expectFinite } from './finite.ts';
import { mutateBytes, pick, randomFor, spoilt, type Random } from './mutate.ts';

export type DemoOutcome = 'played' | 'cut short' | 'refused';

const gameGrid = readGameGrid(readFileSync(stockMapPath('maps/dm1.map')));
const UUID_TYPES = ['character', 'projectile', 'ddnet-projectile', 'laser', 'pickup'];

/** Sound in form, with any values: a tee to simulate, a UUID item and a message. */
function withOddities(random: Random, protocol: Protocol, { tick, snapshot, messages = [] }: Moment): Moment {
  const odd = (value: number): number => (random(5) === 0 ? spoilt(random, value) : value);
  const values = (count: number): number[] => Array.from({ length: count }, () => odd(random(6)));
  const core = [tick - random(160), 800, 600, 900, -900, 0, 1, 0, -1, random(6), 0, 900, 500, 180, -180].map(
    odd,
  );
  const length = random(12);
  const items = [
    item(protocol === '0.7' ? 10 : 9, 5, 22, { 0: core }),
    declaration(0x7ffe, pick(random, UUID_TYPES)),
    item(0x7ffe, 5, length, { 0: values(length) }),
    item(5, 0, 3, { 0: values(3) }),
  ];
  const message = gameMessage(pick(random, [3, 4, 5, 6, 18, 20]), ...values(random(40)));
  return { tick, snapshot: new Map([...snapshot, ...items]), messages: [...messages, message] };
}

function spoiltDemo(random: Random): Uint8Array {
  const protocol = pick(random, ['0.6', '0.7'] as const);
  const moments = Array.from(generatedGame(protocol, 1, 2), (moment) =>
    random(3) === 0 ? withOddities(random, protocol, moment) : moment,
  );
  const spoil = (ints: Int32Array): Int32Array => {
    if (random(25) > 0) return ints;
    // The counts and offsets come first.
    const at = random(Math.min(ints.length, pick(random, [8, Infinity])));
    return random(4) === 0 ? ints.subarray(0, at) : ints.with(at, spoilt(random, ints[at]));
  };
  const bytes = writeDemo(moments, { protocol, version: 3 + random(4), keyframeTicks: 20, spoil });
  return random(2) === 0 ? mutateBytes(random, bytes) : bytes;
}

/** A spoilt demo is refused with a `DemoError`, or plays from each keyframe with every number finite. */
export async function runDemoCase(seed: number, caseIndex: number): Promise<DemoOutcome> {
  const file = new Blob([new Uint8Array(spoiltDemo(randomFor(seed, caseIndex)))]);
  const summary = await openDemo(file)
    .then((demo) => summariseDemo(demo, { gameGrid }))
    .catch((error: unknown) => {
      if (!(error instanceof DemoError)) throw error;
    });
  if (!summary) return 'refused';
  for (const index of summary.keyframes.keys()) {
    const stretch = stretchOf(summary, index);
    const worlds = await readStretch(file, stretch, gameGrid);
    deepStrictEqual([worlds[0].tick, worlds.at(-1)?.tick], [stretch.from.tick, stretch.untilTick]);
    expectFinite(worlds);
  }
  return summary.isCutShort ? 'cut short' : 'played';
}
