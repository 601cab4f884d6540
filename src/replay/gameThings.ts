import { cached } from '../model/cached.ts';
import type { Point } from '../model/records.ts';
import { turretFreezes } from '../physics/entities/turrets.ts';
import type { Beam, Fixture, Game } from '../physics/game.ts';
import type { Flight as Shot } from '../physics/weapons/flight.ts';
import type { Level } from '../physics/world/level.ts';
import type { Site } from '../physics/world/sites.ts';
import { EntityTile } from '../physics/world/tileIds.ts';
import type { Ballistics } from '../physics/world/tuning.ts';
import { flightAt } from './flight.ts';
import {
  MS_PER_TICK,
  Weapon,
  type Laser,
  type Pickup,
  type PickupKind,
  type Projectile,
  type Switchable,
} from './world.ts';

const PICKUP_KINDS: Readonly<Record<number, PickupKind>> = {
  [EntityTile.shield]: 'armor',
  [EntityTile.heart]: 'health',
  [EntityTile.shotgun]: 'shotgun',
  [EntityTile.grenade]: 'grenade',
  [EntityTile.ninja]: 'ninja',
  [EntityTile.laser]: 'laser',
  [EntityTile.shotgunShield]: 'shotgunShield',
  [EntityTile.grenadeShield]: 'grenadeShield',
  [EntityTile.ninjaShield]: 'ninjaShield',
  [EntityTile.laserShield]: 'laserShield',
};
const CURVATURE_PER_BEND = 10_000;

const pointOf = ({ x, y }: Point): Point => ({ x, y });
const switchOf = ({ switchNumber }: Pick<Site, 'switchNumber'>): Switchable =>
  switchNumber > 0 ? { switchNumber } : {};
const lastingBeam = (head: Point, from: Point): Laser => ({
  ...pointOf(head),
  from: pointOf(from),
  startTick: 0,
});
const pickupAt = (site: Site, place: Point): Pickup => ({
  ...pointOf(place),
  kind: PICKUP_KINDS[site.id],
  ...switchOf(site),
});

let nextId = 0;
// A shot or a beam stays one object for as long as it lasts.
const idOf = cached((_thing: Shot | Beam): number => nextId++);

interface Standing {
  readonly pickups: readonly Pickup[];
  readonly doors: readonly Laser[];
}

// Some maps have thousands, and every tick asks.
const standingIn = cached((level: Level): Standing => ({
  pickups: level.pickups.filter((site) => site.riderIndex < 0).map((site) => pickupAt(site, site.position)),
  doors: level.doors.map((door) => ({
    ...lastingBeam(door.from, door.to),
    isDoor: true,
    ...switchOf(door),
  })),
}));

export function pickupsIn({ level, riders }: Game): readonly Pickup[] {
  const { pickups } = standingIn(level);
  const riding = riders.flatMap(({ site, position }) =>
    site.id in PICKUP_KINDS ? { ...pickupAt(site, position), id: site.riderIndex } : [],
  );
  return riding.length > 0 ? pickups.concat(riding) : pickups;
}

export function projectilesIn({ now, settings, projectiles, mapBullets }: Game): Projectile[] {
  const projectileOf = (shot: Shot, weapon: number, { speed, curvature }: Ballistics): Projectile => {
    const [origin, direction] = [shot.origin, shot.direction].map(pointOf);
    const flight = {
      origin,
      direction,
      bend: curvature / CURVATURE_PER_BEND,
      speed,
      startTick: shot.startTick,
    };
    return { id: idOf(shot), weapon, flight, ...flightAt(flight, now) };
  };
  return [
    ...mapBullets.map((bullet) => ({
      ...projectileOf(bullet, Weapon.shotgun, settings.tunings[bullet.tuneZone].mapBullet),
      ...switchOf(bullet.site),
    })),
    ...projectiles.map((shot) => {
      const { gun, grenade } = settings.tunings[shot.tuneZone];
      return projectileOf(shot, shot.weapon, shot.weapon === Weapon.gun ? gun : grenade);
    }),
  ];
}

function laserOfFixture(game: Game, fixture: Fixture): Laser {
  const { site } = fixture;
  const place = game.placeOf(site);
  if (fixture.kind === 'freezeBeam')
    return { ...lastingBeam(place, fixture.end), kind: 'freeze', ...switchOf(site) };
  return {
    ...lastingBeam(place, place),
    kind: fixture.kind,
    freezes: turretFreezes(site.id),
    ...switchOf(site),
  };
}

function laserOfBeam(game: Game, beam: Beam): Laser {
  if (beam.kind === 'pull') {
    const dragger = game.placeOf(game.fixtures[beam.draggerIndex].site);
    return { ...lastingBeam(dragger, game.tees[beam.teeId]), kind: 'dragger', id: idOf(beam) };
  }
  if (beam.kind === 'plasma') {
    const { position, turretId } = beam;
    return {
      ...lastingBeam(position, position),
      kind: 'plasma',
      freezes: turretFreezes(turretId),
      id: idOf(beam),
    };
  }
  return {
    ...lastingBeam(beam.to, beam.from),
    kind: beam.weapon === Weapon.shotgun ? 'shotgun' : 'laser',
    startTick: beam.legTick,
    fadeTicks: game.settings.tunings[beam.tuneZone].laserBounceDelayMs / MS_PER_TICK,
  };
}

export function lasersIn(game: Game): Laser[] {
  return standingIn(game.level).doors.concat(
    game.fixtures.map((fixture) => laserOfFixture(game, fixture)),
    game.beams.map((beam) => laserOfBeam(game, beam)),
  );
}
