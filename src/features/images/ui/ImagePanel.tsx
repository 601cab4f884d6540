import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { imageFaults } from '../../../edit/images.ts';
import { imageSelectionStore } from '../imageActions.ts';
import { imageOf } from '../../../model/document.ts';
import type { MapImage } from '../../../model/records.ts';
import { describeBytes } from '../../../model/words.ts';
import { AssetList, AssetUsers } from '../../../ui/kit/AssetList.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import './images.css';
import { Thumbnail } from './Thumbnail.tsx';

const THUMBNAIL_PX = 80;
const ICON_COMMANDS = ['add', 'replace', 'rename', 'export', 'moveUp', 'moveDown', 'remove'];

function factsOf({ width, height, external, pixels }: MapImage): string {
  const size = pixels?.deflated ? describeBytes(pixels.bytes.length) : 'embedded';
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
      <div className="panel-header" role="group" aria-label="Image actions">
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
          picture: (
            <span className="image-thumbnail checker">
              <Thumbnail image={image} dialect={dialect} longerSidePx={THUMBNAIL_PX} />
            </span>
          ),
        }))}
        selectedId={selected?.id ?? null}
        onSelect={(imageId) => imageSelectionStore.setState({ imageId })}
        emptyNote="No images yet. Drop or paste a picture, or give a layer one of the game’s images in its properties."
        emptyAction={<CommandButton id="image.add">Choose a file…</CommandButton>}
      />
      {selected && (
        <div className="asset-details stack">
          <AssetUsers id={selected.id} />
          <div className="image-uses">
            <CommandButton id="image.use">Use in layer</CommandButton>
            <CommandButton id="image.reimport">Re-import</CommandButton>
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
