import type { MapDocument } from '../../model/document.ts';
import { levelOf } from '../../physics/index.ts';
import { dropPoint } from './dropPoint.ts';
import { optionStore } from './options.ts';
import type { Origin } from './playState.ts';
import { Take, type Entrant } from './take.ts';

const SEEDS = 2 ** 31;

export interface Beginning {
  readonly take: Take;
  /** The tee that is steered. */
  readonly teeId: number;
}

/** Undefined for what a server gives, so that such a run is like a trace. */
export function chosenLoadout(): Entrant['loadout'] {
  const { extraWeapons, jumps, abilities } = optionStore.getState();
  if (extraWeapons === 0 && abilities === 0 && jumps === optionStore.getInitialState().jumps)
    return undefined;
  return { weapons: extraWeapons, jumps, abilities };
}

export function beginningOf(map: MapDocument, origin: Origin): Beginning {
  if (origin.kind === 'spot') return { take: origin.spot.take.copy(), teeId: origin.spot.teeId };
  const level = levelOf(map);
  if (origin.kind === 'run') {
    const { run, tick, teeId = 0 } = origin;
    const take = Take.of(level, run, tick);
    // The dummy may join only later.
    return { take, teeId: teeId < take.teeCount ? teeId : 0 };
  }
  const take = Take.begin(
    level,
    optionStore.getState().randomExits ? Math.floor(Math.random() * SEEDS) : undefined,
  );
  const place = origin.kind === 'place' ? dropPoint(map, origin.atWorld) : null;
  take.join(place ? [place.x, place.y] : 'spawn', chosenLoadout());
  return { take, teeId: 0 };
}
