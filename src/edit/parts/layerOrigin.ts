import {
  effectiveGroup,
  gameGroup,
  groupOfLayer,
  layersInOrder,
  physicsLayer,
  type MapContent,
} from '../../model/document.ts';
import { resolve } from '../../model/ids.ts';
import { withoutMemberIds } from '../../model/members.ts';
import {
  WHITE,
  type AutomapperSetting,
  type Envelope,
  type MapImage,
  type MapSound,
  type QuadLayer,
  type Rgba,
  type SoundLayer,
  type TileLayer,
} from '../../model/records.ts';
import { GAME_PLACEMENT, type GroupPlacement } from '../../model/view.ts';

/** All that it takes to recognise a design layer in another map, or to make it again there. */
export interface LayerOrigin extends GroupPlacement {
  /** Ids repeat between maps, so these two only settle ties. */
  readonly layerId: string;
  readonly groupId: string;
  readonly name: string;
  readonly groupName: string;
  readonly inGameGroup: boolean;
  /** Its place in the drawing order, counted from the game layer. Below 0 it is behind the players. */
  readonly depth: number;
  /** An embedded image without pixels stands for whichever image has its name. */
  readonly image: MapImage | null;
  /** Only of a sound layer. Without its data, it too stands for whichever has its name. */
  readonly sound?: MapSound;
  /** Teeworlds 0.7 has external images of its own. */
  readonly isFrom07: boolean;
  readonly detail: boolean;
  readonly color: Rgba;
  readonly colorEnvelope: { readonly envelope: Envelope; readonly offsetMs: number } | null;
  readonly automapper: AutomapperSetting | null;
}

/** For a layer of which little is known. */
export const PLAIN_ORIGIN: LayerOrigin = {
  ...GAME_PLACEMENT,
  layerId: '',
  groupId: '',
  name: '',
  groupName: '',
  inGameGroup: true,
  depth: 1,
  image: null,
  isFrom07: false,
  detail: false,
  color: WHITE,
  colorEnvelope: null,
  automapper: null,
};

function tintOf(map: MapContent, { color, colorEnvelope, automapper }: TileLayer): Partial<LayerOrigin> {
  const envelope = resolve(map.envelopes, colorEnvelope.envelope);
  return {
    color,
    automapper,
    colorEnvelope: envelope ? { ...colorEnvelope, envelope: withoutMemberIds(envelope) } : null,
  };
}

export function originOf(map: MapContent, layer: TileLayer | QuadLayer | SoundLayer): LayerOrigin {
  const group = groupOfLayer(map, layer.id);
  const { offset, parallax } = group ? effectiveGroup(map, group) : GAME_PLACEMENT;
  const order = layersInOrder(map).map(({ id }) => id);
  const game = physicsLayer(map, 'game');
  return {
    ...PLAIN_ORIGIN,
    ...(layer.type === 'tiles' && tintOf(map, layer)),
    offset,
    parallax,
    layerId: layer.id,
    groupId: group?.id ?? '',
    name: layer.name,
    groupName: group?.name ?? '',
    inGameGroup: group === gameGroup(map),
    depth: order.indexOf(layer.id) - (game ? order.indexOf(game.id) : -1),
    ...(layer.type === 'sounds'
      ? { sound: resolve(map.sounds, layer.sound) }
      : { image: resolve(map.images, layer.image) ?? null }),
    isFrom07: map.header.dialect === '0.7',
    detail: layer.detail,
  };
}
