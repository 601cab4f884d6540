import {
  effectiveGroup,
  groupsInOrder,
  physicsGrid,
  physicsLayer,
  type MapContent,
  type MapDocument,
} from '../../model/document.ts';
import { GAME_LIMITS } from '../../model/limits.ts';
import { newMap } from '../../model/newRecords.ts';
import { rectRegion } from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { GAME_PLACEMENT as frame } from '../../model/view.ts';
import { quadsInRegion } from '../quads/regionQuads.ts';
import { copyBrush } from '../tiles/brush.ts';
import { sameParallax } from '../tiles/groupShift.ts';
import { DEFAULT_PAINT, stampBrush } from '../tiles/paint.ts';
import { transact } from '../transaction.ts';
import {
  findTargets,
  hasQuadsOrSources,
  isFilled,
  prepareFor,
  stampQuadsAndSources,
  type Part,
} from './part.ts';
import { settingsOf } from './partSettings.ts';
import { sourcesInRegion } from './regionSources.ts';

const CORNER = { x: 0, y: 0 };

/** Teeworlds 0.7 has other pictures under the same external names. */
export const usesArtOf07 = ({ pieces, quads = [] }: Part): boolean =>
  [...pieces.filter(isFilled), ...quads].some(({ origin }) => origin?.isFrom07 && origin.image?.external);

/** A DDNet map of the part's size that holds it and all that it needs, in front of a sky. */
export function mapOfPart(part: Part): MapDocument {
  const [width, height] = [part.width, part.height].map((side) => Math.max(side, GAME_LIMITS.minLayerTiles));
  const blank = newMap(width, height);
  const landing = { targets: findTargets(blank, part, frame, []), frame, isAtHome: false };
  return transact(blank, (edit) => {
    const { brush, layerIds } = prepareFor(edit, part, landing);
    stampBrush(edit, layerIds, brush, CORNER, { ...DEFAULT_PAINT, allowUnused: true, frame });
    stampQuadsAndSources(edit, part, landing, CORNER);
  });
}

export const isEmptyPart = (part: Part): boolean => !hasQuadsOrSources(part) && !part.pieces.some(isFilled);

/** All of a map that moves with its game layer. Backgrounds with another parallax stay behind. */
export function partOfMap(map: MapContent): Part {
  const game = physicsGrid(map, 'game');
  if (!game) throw new Error('It has no game layer to give the part its size.');
  const layerIds = groupsInOrder(map)
    .filter((group) => sameParallax(effectiveGroup(map, group), frame))
    .flatMap((group) => group.layerIds)
    .filter((id) => {
      const kind = map.grids.get(id)?.kind;
      return kind === 'design' || (kind && physicsLayer(map, kind)?.id === id);
    });
  const tiles = copyBrush(map, layerIds, gridRect(game), frame);
  const whole = rectRegion(gridRect(game));
  const quads = quadsInRegion(map, frame, whole, new Set()).map(({ copy }) => copy);
  const sounds = sourcesInRegion(map, frame, whole, new Set()).map(({ copy }) => copy);
  return { ...tiles, quads, sounds, settings: settingsOf(map, tiles) };
}
