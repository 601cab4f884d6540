import { layersInOrder, physicsLayer, type MapContent } from '../../model/document.ts';
import { newId, type LayerId } from '../../model/ids.ts';
import type { Point, TileLayer } from '../../model/records.ts';
import { tileUses } from '../../model/tileSearch.ts';
import { GAME_PLACEMENT, type GroupPlacement } from '../../model/view.ts';
import { ensurePhysicsLayer } from '../physicsLayers.ts';
import { layersForQuads, stampRegionQuads, type RegionQuads } from '../quads/regionQuads.ts';
import type { Brush, BrushPiece } from '../tiles/brush.ts';
import { sameParallax } from '../tiles/groupShift.ts';
import type { Transaction } from '../transaction.ts';
import { addMissingLayers, type Home } from './addLayers.ts';
import { originOf } from './layerOrigin.ts';
import { bestPairs, likeness, suitsTiles } from './likeness.ts';
import { cornerIn } from './partFrame.ts';
import { planSettings, withMovedZones, type PartSettings } from './partSettings.ts';
import { layersForSources, placeSources, type CopiedSources } from './regionSources.ts';

/** A brush with all else that its tiles need in another map. */
export interface Part extends Brush {
  /** The quads and sounds are placed by the region tool; the other tools paint only the tiles. */
  readonly quads?: readonly RegionQuads[];
  readonly sounds?: readonly CopiedSources[];
  readonly settings?: PartSettings;
}

/** Null leaves the content out. A layer that the map lacks is made, with that id, when the part is placed. */
export type Target = LayerId | null;

/** Where each piece and each layer's quads and sound sources go, in the part's order. */
export interface Targets {
  readonly pieces: readonly Target[];
  readonly quads: readonly Target[];
  readonly sounds: readonly Target[];
}

export const hasQuadsOrSources = ({ quads = [], sounds = [] }: Part): boolean =>
  quads.length + sounds.length > 0;

export const isFilled = ({ grid }: BrushPiece): boolean => tileUses(grid).length > 0;

/** Without its origin, nothing says which image a design layer would need. */
export const canBeAdded = ({ grid, origin }: BrushPiece): boolean => grid.kind !== 'design' || !!origin;

const movesWithGame = ({ origin }: BrushPiece): boolean => !origin || sameParallax(origin, GAME_PLACEMENT);

/** Why a piece is no part of what the mapper saw and the game plays, if so. It is left out unless asked for. */
export function reasonToLeaveOut({ pieces }: Brush, piece: BrushPiece): string | undefined {
  const { kind } = piece.grid;
  if (kind !== 'design' && pieces.findLast(({ grid }) => grid.kind === kind) !== piece)
    return 'The game reads only the last layer of this kind.';
  if (!movesWithGame(piece) && pieces.some(movesWithGame))
    return 'It has another parallax, so it was not in line with the rest.';
  return undefined;
}

function designTargets(
  map: MapContent,
  pieces: readonly BrushPiece[],
  selectedIds: readonly LayerId[],
): Map<BrushPiece, TileLayer> {
  const layers = layersInOrder(map).filter(
    (layer): layer is TileLayer => layer.type === 'tiles' && layer.kind === 'design',
  );
  const origins = new Map(layers.map((layer) => [layer, originOf(map, layer)]));
  // Among equals, a piece with tiles comes before one of air.
  const ordered = pieces.toSorted((a, b) => Number(isFilled(b)) - Number(isFilled(a)));
  return bestPairs(ordered, layers, ({ name, origin }, layer) => {
    const [own, isSelected] = [origins.get(layer), Number(selectedIds.includes(layer.id))];
    if (!origin || !own) return 2 * Number(name === layer.name) + isSelected || null;
    return suitsTiles(origin, own) ? 2 * likeness(origin, own) + isSelected : null;
  });
}

/** Looks through the whole map for the layers that a part belongs in, and plans new ones for what has none. */
export function findTargets(
  map: MapContent,
  part: Part,
  frame: GroupPlacement,
  selectedIds: readonly LayerId[],
): Targets {
  const { pieces, quads = [], sounds = [] } = part;
  const wanted = pieces.filter((piece) => !reasonToLeaveOut(part, piece));
  const design = designTargets(
    map,
    wanted.filter(({ grid }) => grid.kind === 'design'),
    selectedIds,
  );
  return {
    pieces: pieces.map((piece) => {
      if (!wanted.includes(piece)) return null;
      const { kind } = piece.grid;
      const layer = kind === 'design' ? design.get(piece) : physicsLayer(map, kind);
      return layer?.id ?? (isFilled(piece) && canBeAdded(piece) ? newId('layer') : null);
    }),
    quads: layersForQuads(map, quads, frame).map((id) => id ?? newId('layer')),
    sounds: layersForSources(map, sounds, frame).map((id) => id ?? newId('layer')),
  };
}

function homesOf(part: Part, targets: Targets, frame: GroupPlacement): Home[] {
  return [
    ...part.pieces.flatMap(({ origin }, at): Home[] => {
      const layerId = targets.pieces[at];
      return origin && layerId ? [{ type: 'tiles', origin, layerId }] : [];
    }),
    ...(['quads', 'sounds'] as const).flatMap((type) =>
      (part[type] ?? []).flatMap(({ origin }, at): Home[] => {
        const layerId = targets[type][at];
        // They move with the tiles that they lie among.
        return layerId ? [{ type, origin: { ...origin, parallax: frame.parallax }, layerId }] : [];
      }),
    ),
  ];
}

/** The pieces that have somewhere to go, each bound to its layer. */
export function boundPieces({ pieces }: Brush, targets: Targets): (BrushPiece & { layerId: LayerId })[] {
  return pieces.flatMap((piece, at) => {
    const layerId = targets.pieces[at];
    return layerId ? [{ ...piece, layerId }] : [];
  });
}

export interface Landing {
  readonly targets: Targets;
  /** The group that positions count in. */
  readonly frame: GroupPlacement;
  /** Whether the part was copied from this very map. */
  readonly isAtHome: boolean;
}

/** Gives the map the layers, images, envelopes and settings that a part needs. Returns what to paint, and where. */
export function prepareFor(
  edit: Transaction,
  part: Part,
  { targets, frame, isAtHome }: Landing,
): { brush: Brush; layerIds: LayerId[] } {
  const pieces = boundPieces(part, targets).map((piece) =>
    piece.grid.kind === 'design' || edit.map.layers.has(piece.layerId)
      ? piece
      : { ...piece, layerId: ensurePhysicsLayer(edit, piece.grid.kind, piece.layerId) },
  );
  addMissingLayers(edit, homesOf(part, targets, frame));
  const layerIds = pieces.map(({ layerId }) => layerId);
  const brush = { ...part, pieces };
  if (!part.settings) return { brush, layerIds };
  const plan = planSettings(edit.map, brush, part.settings, isAtHome);
  if (plan.lines.length > 0) edit.updateHeader({ settings: [...edit.map.header.settings, ...plan.lines] });
  for (const number of plan.stuckZones)
    edit.notes.add(`No tune zone is free, so the part's zone ${number} takes the settings that it has here.`);
  return { brush: withMovedZones(brush, plan), layerIds };
}

/** Call after `prepareFor`, which makes their layers. */
export function stampQuadsAndSources(
  edit: Transaction,
  part: Part,
  { targets, frame }: Landing,
  tile: Point,
): void {
  part.quads?.forEach((piece, at) => {
    const layerId = targets.quads[at];
    if (layerId) stampRegionQuads(edit, piece, layerId, frame, tile);
  });
  part.sounds?.forEach((piece, at) => {
    const layerId = targets.sounds[at];
    if (layerId) placeSources(edit, layerId, piece, cornerIn(edit.map, layerId, frame, tile));
  });
}
