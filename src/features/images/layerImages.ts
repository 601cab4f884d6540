import { addImage, setLayerImage } from '../../edit/images.ts';
import { selectedLayers } from '../../editor/tabs/layerSelection.ts';
import { gridOf, isPhysicsLayer } from '../../model/document.ts';
import type { ImageId, LayerId } from '../../model/ids.ts';
import type { Dialect, Layer, MapImage } from '../../model/records.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { HOW_TO_GET_ART, artServices } from '../../editor/files/art.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { imageServices } from './imageServices.ts';
import { standardImageNames } from '../../model/standardImages.ts';

/** The game takes an external image's size from its own file, so this stands in when the art is missing. */
const USUAL_SIZE_PX = { width: 1024, height: 1024 };

export function externalImage(name: string): Omit<MapImage, 'id'> {
  return { name, ...USUAL_SIZE_PX, format: 'rgba', external: true, pixels: null };
}

/** The game art that not every player has, which a map must therefore embed. */
export function embeddableNames(artPaths: readonly string[], dialect: Dialect): string[] {
  return artPaths
    .flatMap((path) => /^mapres\/([^/]+)\.png$/.exec(path)?.[1] ?? [])
    .filter((name) => !name.endsWith('_0.7') && !standardImageNames(dialect).includes(name));
}

export function imageLayerIds(tab: MapTab): LayerId[] {
  return selectedLayers(tab)
    .filter((layer) => layer.type === 'quads' || (layer.type === 'tiles' && !isPhysicsLayer(layer)))
    .map((layer) => layer.id);
}

/** The selected layer, if it has neither an image nor anything that one would change the look of. */
export function blankLayerOf(tab: MapTab): Layer | undefined {
  const [layer, ...others] = selectedLayers(tab);
  if (others.length > 0 || !imageLayerIds(tab).includes(layer?.id) || !('image' in layer)) return undefined;
  const isEmpty =
    layer.type === 'quads'
      ? layer.quads.length === 0
      : gridOf(tab.map, layer.id)
          .rows.flat()
          .every((chunk) => !chunk);
  return layer.image === null && isEmpty ? layer : undefined;
}

export function chooseMapImage(imageId: ImageId | null): void {
  const layerIds = imageLayerIds(requireTab());
  applyEdit('Choose image', (transaction) =>
    layerIds.forEach((id) => setLayerImage(transaction, id, imageId)),
  );
}

async function imageFromArt(name: string, dialect: Dialect): Promise<Omit<MapImage, 'id'>> {
  const external = externalImage(name);
  if (standardImageNames(dialect).includes(name)) {
    const picture = await artServices.get().imagePicture({ ...external, id: `image:art-${name}` }, dialect);
    return picture ? { ...external, width: picture.width, height: picture.height } : external;
  }
  const png = await artServices.get().artFile(`mapres/${name}.png`);
  if (!png) throw new Error(`The image ${name} is not here. ${HOW_TO_GET_ART}`);
  return { ...external, external: false, ...(await imageServices.get().packPng(png)) };
}

/** Adds an image of the game art to the map and gives it to the selected layers, as one step. */
export async function chooseArtImage(name: string): Promise<void> {
  const tab = requireTab();
  const layerIds = imageLayerIds(tab);
  const image = await imageFromArt(name, tab.map.header.dialect);
  applyEdit(
    'Choose image',
    (transaction) => {
      const known = [...transaction.map.images.values()].find((other) => other.name === name);
      const imageId = known?.id ?? addImage(transaction, image);
      for (const id of layerIds) setLayerImage(transaction, id, imageId);
    },
    { tabId: tab.id },
  );
}
