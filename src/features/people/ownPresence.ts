import { topMode } from '../../editor/input/modes.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { activeGroup, activeLayer } from '../../editor/tabs/layerSelection.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { cameraStore } from '../../editor/view/camera.ts';
import { worldStore } from '../../editor/view/worldSource.ts';
import type { Point } from '../../model/records.ts';
import { fewRectsOf, regionBounds } from '../../model/region.ts';
import { activeQuadLayer, selectedIndices } from '../quads/quadSelection.ts';
import { followStore } from './peopleState.ts';
import { ATTACK_TICKS, MOST, idOf, type PlayedTee, type Presence } from './presence.ts';

const rounded = (value: number, steps = 1): number => Math.round(value * steps) / steps;
const roundedPoint = ({ x, y }: Point, steps = 1): Point => ({ x: rounded(x, steps), y: rounded(y, steps) });

function playedTees(): PlayedTee[] {
  const { world } = worldStore.getState();
  if (!world?.isPlayed) return [];
  return world.characters
    .filter(({ isGhost }) => !isGhost)
    .slice(0, MOST.tees)
    .map((tee) => ({
      id: tee.id,
      ...roundedPoint(tee),
      velocity: roundedPoint(tee.velocity, 10),
      aimRadians: rounded(tee.aimRadians, 100),
      hook: tee.hook && roundedPoint(tee.hook),
      weapon: tee.weapon,
      frozen: tee.frozen,
      airJumpSpent: tee.airJumpSpent,
      direction: tee.direction,
      ticksSinceAttack: Math.min(rounded(world.tick - (tee.attackTick ?? -Infinity)), ATTACK_TICKS),
    }));
}

/** Of the active map. Numbers are rounded, which keeps the message short and leaves out moves too small to see. */
export function ownPresence(tab: MapTab): Presence {
  const { centerX, centerY, zoom } = cameraStore.getState().camera;
  const { followedId } = followStore.getState();
  const { input } = pointerStore.getState();
  const rects = fewRectsOf(tab.selectedTiles, MOST.rects);
  const isRough = rects.length > MOST.rects;
  const quads = activeQuadLayer(tab)?.quads ?? [];
  const view = { centerX: rounded(centerX), centerY: rounded(centerY), zoom: rounded(zoom, 1000) };
  return {
    view: followedId === null ? view : null,
    followedId,
    groupId: idOf(activeGroup(tab)?.id),
    layerId: idOf(activeLayer(tab)?.id),
    pointerWorld: input && !topMode()?.isGame ? roundedPoint(input.world) : null,
    selectedTiles: isRough ? [regionBounds(tab.selectedTiles) ?? []].flat() : rects,
    isRough,
    quadIds: selectedIndices(tab)
      .slice(0, MOST.quads)
      .flatMap((index) => idOf(quads[index].id) ?? []),
    tees: playedTees(),
  };
}
