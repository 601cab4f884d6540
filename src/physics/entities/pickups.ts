import { TEE_SIZE, Weapon } from '../constants.ts';
import type { Game } from '../game.ts';
import { freeze } from '../tee/freeze.ts';
import { isWithin } from '../tee/search.ts';
import type { Tee } from '../tee/tee.ts';
import { HEAVY_WEAPONS } from '../weapons/arsenal.ts';
import { expireNinja, giveNinja } from '../weapons/ninja.ts';
import type { Level } from '../world/level.ts';
import type { Site } from '../world/sites.ts';
import { EntityTile } from '../world/tileIds.ts';

const REACH = 20 + TEE_SIZE;
/** Pickups are listed by squares of 2 to this power of world units. */
const SQUARE_SHIFT = 7;

const WEAPON_OF_PICKUP: ReadonlyMap<number, number> = new Map([
  [EntityTile.shotgun, Weapon.shotgun],
  [EntityTile.grenade, Weapon.grenade],
  [EntityTile.laser, Weapon.laser],
  [EntityTile.ninja, Weapon.ninja],
]);

const TAKEN_BY_SHIELD: ReadonlyMap<number, number> = new Map([
  [EntityTile.shield, HEAVY_WEAPONS | (1 << Weapon.ninja)],
  [EntityTile.shotgunShield, 1 << Weapon.shotgun],
  [EntityTile.grenadeShield, 1 << Weapon.grenade],
  [EntityTile.laserShield, 1 << Weapon.laser],
]);

/** For each square of the map that a tee has been in, the pickups that might reach it there. */
export class PickupIndex {
  private readonly pickups: Level['pickups'];
  private readonly bySquare = new Map<number, readonly Site[]>();

  constructor({ pickups }: Level) {
    this.pickups = pickups;
  }

  near(x: number, y: number): readonly Site[] {
    const column = x >> SQUARE_SHIFT;
    const row = y >> SQUARE_SHIFT;
    const key = row * 0x10000 + column;
    let sites = this.bySquare.get(key);
    if (!sites) this.bySquare.set(key, (sites = this.reaching(column, row)));
    return sites;
  }

  private reaching(column: number, row: number): Site[] {
    const reaches = (world: number, square: number): boolean =>
      (world - REACH) >> SQUARE_SHIFT <= square && (world + REACH) >> SQUARE_SHIFT >= square;
    return this.pickups.filter(
      ({ position, riderIndex }) =>
        riderIndex >= 0 || (reaches(position.x, column) && reaches(position.y, row)),
    );
  }
}

/** Pickups never run out. Each acts in every tick in which a tee is near it. */
export function touchPickups(game: Game, tee: Tee): void {
  for (const site of game.pickupIndex.near(tee.seenX, tee.seenY)) {
    const place = game.placeOf(site);
    if (isWithin(tee, REACH, place) && game.isOnFor(site, tee) && pickUp(game, tee, site.id))
      game.report('pickup', place, tee.id, site.id);
  }
}

/** Returns whether the tee notices. */
function pickUp(game: Game, tee: Tee, id: number): boolean {
  if (id === EntityTile.heart) return freeze(game, tee);
  const ownedBefore = tee.weaponsOwned;
  const weapon = WEAPON_OF_PICKUP.get(id);
  if (weapon === Weapon.ninja) giveNinja(game, tee);
  // It is the client that switches to a new weapon.
  else if (weapon !== undefined) tee.weaponsOwned |= 1 << weapon;
  else takeWeapons(tee, TAKEN_BY_SHIELD.get(id) ?? 0);
  if (id === EntityTile.shield || id === EntityTile.ninjaShield) expireNinja(tee);
  return tee.weaponsOwned !== ownedBefore;
}

function takeWeapons(tee: Tee, weapons: number): void {
  if (tee.weaponsOwned & weapons) tee.lastWeapon = Weapon.gun;
  tee.weaponsOwned &= ~weapons;
  if ((1 << tee.weapon) & weapons) tee.weapon = Weapon.hammer;
}
