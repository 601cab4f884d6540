import type { LayerOrigin } from '../../edit/parts/layerOrigin.ts';
import type { Landing, Part, Target, Targets } from '../../edit/parts/part.ts';
import { layersForSources } from '../../edit/parts/regionSources.ts';
import { layersForQuads } from '../../edit/quads/regionQuads.ts';
import { layersForPieces } from '../../edit/tiles/pairing.ts';
import { activePlacement, selectedTileLayerIds } from '../../editor/tabs/layerSelection.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { cached } from '../../model/cached.ts';
import { newId, type LayerId } from '../../model/ids.ts';
import { GAME_PLACEMENT, type GroupPlacement } from '../../model/view.ts';

/** Targets that a paste or the mapper chose. They hold in one map, until other layers are selected. */
export interface Pairing extends Targets {
  readonly tabId: string;
  readonly selectedIds: readonly LayerId[];
  /** The targets that placing makes. Undo and redo select and deselect them, which ends no pairing. */
  readonly addedIds: readonly LayerId[];
}

export interface HeldPart extends Part {
  /** The open map that it was copied from. */
  readonly fromTabId?: string;
  readonly isPasted?: boolean;
  /** Each copy gets teleport and switch numbers of its own. */
  readonly takesFreshNumbers?: boolean;
  readonly pairing?: Pairing;
  /** Its pairings in the maps that the mapper has left with it in hand, by their tabs' ids. */
  readonly leftPairings?: Readonly<Record<string, Pairing | undefined>>;
}

export const frameOf = (tab: MapTab): GroupPlacement => activePlacement(tab) ?? GAME_PLACEMENT;

export function chosenPairing(tab: MapTab, { pairing }: HeldPart): Pairing | undefined {
  if (pairing?.tabId !== tab.id) return undefined;
  const selected = selectedTileLayerIds(tab);
  const old = selected.filter((id) => !pairing.addedIds.includes(id));
  const isJust = (ids: readonly Target[]): boolean =>
    old.length === ids.length && old.every((id) => ids.includes(id));
  // Placing a part selects its targets.
  const oldTargets = pairing.pieces.filter((id) => id !== null && !pairing.addedIds.includes(id));
  const holds =
    isJust(pairing.selectedIds) || (selected.length > 0 && (old.length === 0 || isJust(oldTargets)));
  return holds ? pairing : undefined;
}

/** The same each time, since every preview and the panel ask. */
const plannedId = cached((_origin: LayerOrigin): LayerId => newId('layer'));

/** Unless a pairing was chosen, tiles go into the selected layers, and the rest into one with its image or sound. */
export function targetsOf(tab: MapTab, part: HeldPart): Targets {
  const { quads = [], sounds = [] } = part;
  return (
    chosenPairing(tab, part) ?? {
      pieces: layersForPieces(tab.map, part, selectedTileLayerIds(tab)),
      quads: layersForQuads(tab.map, quads, frameOf(tab)).map(
        (id, at): Target => id ?? plannedId(quads[at].origin),
      ),
      sounds: layersForSources(tab.map, sounds, frameOf(tab)).map(
        (id, at): Target => id ?? plannedId(sounds[at].origin),
      ),
    }
  );
}

/** Only the region tool places quads and sound sources, so the others make no layers for them. */
export function landingOf(tab: MapTab, part: HeldPart, withQuads: boolean): Landing {
  const { pieces, quads, sounds } = targetsOf(tab, part);
  return {
    targets: withQuads ? { pieces, quads, sounds } : { pieces, quads: [], sounds: [] },
    frame: frameOf(tab),
    isAtHome: part.fromTabId === tab.id,
  };
}
