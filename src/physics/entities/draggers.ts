import { NOBODY, TEE_SIZE } from '../constants.ts';
import type { Game } from '../game.ts';
import type { Tape } from '../tape.ts';
import { isWithin, nearestOf } from '../tee/search.ts';
import type { Tee } from '../tee/tee.ts';
import type { Site } from '../world/sites.ts';
import { EntityTile } from '../world/tileIds.ts';
import { sightCut } from '../world/traces.ts';
import { isBeat } from './movers.ts';

const STRENGTHS = 3;

const strengthOf = ({ id }: Site): number => ((id - EntityTile.firstDragger) % STRENGTHS) + 1;

function canReach(game: Game, site: Site, tee: Tee): boolean {
  const place = game.placeOf(site);
  const throughWalls = site.id >= EntityTile.firstDraggerThroughWalls;
  return (
    isWithin(tee, game.settings.draggerRange, place) && !sightCut(game.terrain, place, tee.seen, throughWalls)
  );
}

/** On each beat it chooses whom to pull: every solo tee, and one of each team. Its beams do the pulling. */
export class Dragger {
  readonly kind = 'dragger';
  readonly site: Site;
  /** It stays with this tee for as long as it can, even if another comes nearer. */
  private chosenId = NOBODY;

  constructor(site: Site) {
    this.site = site;
  }

  run(game: Game, index: number): void {
    if (!isBeat(game.now)) return;
    const { site } = this;
    const reached = game.living.filter((tee) => game.isOnFor(site, tee) && canReach(game, site, tee));
    const rivals = reached.filter((tee) => !tee.isSolo && !game.settings.teamsOfOne);
    if (!rivals.some(({ id }) => id === this.chosenId))
      this.chosenId = nearestOf(rivals, game.placeOf(site))?.id ?? NOBODY;
    for (const tee of game.tees) {
      const isTarget = tee.id === this.chosenId || (reached.includes(tee) && !rivals.includes(tee));
      const at = game.beams.findIndex(
        (beam) => beam.kind === 'pull' && beam.draggerIndex === index && beam.teeId === tee.id,
      );
      if (!isTarget && at >= 0) game.beams.splice(at, 1);
      if (!isTarget || at >= 0) continue;
      const beam = Object.assign(new DraggerBeam(), { draggerIndex: index, teeId: tee.id });
      if (beam.run(game)) game.beams.push(beam);
    }
  }

  transfer(tape: Tape): void {
    this.chosenId = tape.int(this.chosenId);
  }
}

export class DraggerBeam {
  readonly kind = 'pull';
  /** In `Game.fixtures`. */
  draggerIndex = 0;
  teeId = 0;

  /** Returns whether it lasts. It notices only on a beat that its dragger was switched off. */
  run(game: Game): boolean {
    const { site } = game.fixtures[this.draggerIndex];
    const tee = game.tees[this.teeId];
    if (!tee.alive || (isBeat(game.now) && !game.isOnFor(site, tee)) || !canReach(game, site, tee))
      return false;
    const towards = game.placeOf(site).minus(tee.seen);
    if (towards.length > TEE_SIZE) tee.push(towards.unit().times(strengthOf(site)));
    return true;
  }

  transfer(tape: Tape): void {
    this.draggerIndex = tape.int(this.draggerIndex);
    this.teeId = tape.int(this.teeId);
  }
}
