import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { imageFaults } from '../../edit/images.ts';
import { artServices, artStore } from '../../editor/files/art.ts';
import { imageSelectionStore } from '../../editor/images/imageActions.ts';
import { imageOf } from '../../model/document.ts';
import type { Dialect, MapImage } from '../../model/records.ts';
import { AssetList, AssetUsers } from '../kit/AssetList.tsx';
import { CommandButton } from '../kit/CommandControls.tsx';
import { useLoaded, useTab } from '../kit/hooks.ts';
import { PictureCanvas } from '../kit/PictureCanvas.tsx';
import './images.css';

const THUMBNAIL_PX = 80;
const ICON_COMMANDS = ['add', 'replace', 'rename', 'export', 'moveUp', 'moveDown', 'remove'];

function Thumbnail({
  image,
  dialect,
}: {
  readonly image: MapImage;
  readonly dialect: Dialect;
}): ReactElement {
  const artPaths = useStore(artStore, ({ paths }) => (image.external ? paths : null));
  // The renderer already reports an image that cannot be decoded.
  const picture = useLoaded(
    () =>
      artServices
        .get()
        .imagePicture(image, dialect)
        .catch(() => null),
    [image, dialect, artPaths],
  );
  const scale = picture ? THUMBNAIL_PX / Math.max(picture.width, picture.height, 1) : 0;
  return (
    <span className="image-thumbnail checker">
      {picture && (
        <PictureCanvas
          picture={picture}
          widthPx={Math.ceil(picture.width * scale)}
          heightPx={Math.ceil(picture.height * scale)}
        />
      )}
    </span>
  );
}

function factsOf({ width, height, external, pixels }: MapImage): string {
  const size = pixels?.deflated ? `${Math.ceil(pixels.bytes.length / 1024)} KiB` : 'embedded';
  return `${width}×${height} · ${external ? 'external' : size}`;
}

export function ImagePanel(): ReactElement {
  const images = useTab(({ map }) => map.header.imageIds.map((id) => imageOf(map, id))) ?? [];
  const warnings =
    useTab(({ map }) => map.header.imageIds.map((id) => imageFaults(map, imageOf(map, id)).join(' · '))) ??
    [];
  const dialect = useTab(({ map }) => map.header.dialect) ?? 'ddnet';
  const selectedId = useStore(imageSelectionStore, ({ imageId }) => imageId);
  const selected = images.find(({ id }) => id === selectedId);
  return (
    <div className="image-panel">
      <div className="image-actions" role="group" aria-label="Image actions">
        {ICON_COMMANDS.map((name) => (
          <CommandButton key={name} id={`image.${name}`} className="quiet" />
        ))}
      </div>
      <AssetList
        label="Images"
        rows={images.map((image, at) => ({
          id: image.id,
          name: image.name,
          facts: factsOf(image),
          warning: warnings[at],
          picture: <Thumbnail image={image} dialect={dialect} />,
        }))}
        selectedId={selected?.id ?? null}
        onSelect={(imageId) => imageSelectionStore.setState({ imageId })}
        emptyNote="No images yet. Drop or paste a PNG, or press +."
      />
      {selected && (
        <div className="image-details stack">
          <AssetUsers id={selected.id} />
          <div className="row">
            <CommandButton id="image.use">Use in layer</CommandButton>
            {selected.external ? (
              <CommandButton id="image.embed">Embed</CommandButton>
            ) : (
              <CommandButton id="image.makeExternal">Make external</CommandButton>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
