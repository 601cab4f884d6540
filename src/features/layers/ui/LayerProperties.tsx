import type { ReactElement } from 'react';
import type { GameTile } from '../../../edit/layers/gameTiles.ts';
import { resizeLayers } from '../../../edit/layers/resize.ts';
import { applyEdit } from '../../../editor/tabs/editing.ts';
import { liveTileOf, setLiveTile } from '../liveGameTiles.ts';
import { isPhysicsLayer, layerOf } from '../../../model/document.ts';
import type { Ref, SoundId } from '../../../model/ids.ts';
import { layerAssetName, layerLabel } from '../../../model/labels.ts';
import { GAME_LIMITS } from '../../../model/limits.ts';
import type { Layer, SoundLayer, TileLayer } from '../../../model/records.ts';
import { Checkbox, Select } from '../../../ui/kit/Choices.tsx';
import { ColorField } from '../../../ui/kit/ColorField.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import { EnvelopeField } from '../../envelopes/ui/EnvelopeField.tsx';
import { FieldRow, NameField, NumberField } from '../../../ui/kit/Fields.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { GAME_TILE_OPTIONS } from './GameTilesDialog.tsx';
import { shared } from './shared.ts';

interface LayersProps<Kind extends Layer = Layer> {
  readonly layers: readonly Kind[];
}

function change<Kind extends Layer>(
  label: string,
  layers: readonly Kind[],
  write: (layer: Kind) => Partial<Kind>,
  mergeKey?: string,
): void {
  applyEdit(
    label,
    (transaction) => {
      for (const layer of layers.map(({ id }) => layerOf(transaction.map, id) as Kind))
        transaction.put('layers', { ...layer, ...write(layer) });
    },
    { mergeKey },
  );
}

const SIDES = [
  ['Width', 'width'],
  ['Height', 'height'],
] as const;

function SizeFields({ layers }: LayersProps<TileLayer>): ReactElement {
  const ids = layers.map(({ id }) => id);
  const sizes = useTab(({ map }) => SIDES.map(([, side]) => shared(ids, (id) => map.grids.get(id)?.[side])));
  return (
    <>
      {SIDES.map(([label, side], at) => (
        <NumberField
          key={side}
          label={label}
          value={sizes?.[at] ?? null}
          min={GAME_LIMITS.minLayerTiles}
          max={GAME_LIMITS.maxLayerTiles}
          onCommit={(tiles) =>
            applyEdit('Resize layer', (transaction) => resizeLayers(transaction, ids, { [side]: tiles }))
          }
        />
      ))}
      <FieldRow label="Tiles">
        <CommandButton id="layer.resize">Resize…</CommandButton>
        <CommandButton id="layer.shift">Shift…</CommandButton>
      </FieldRow>
      {layers.some(isPhysicsLayer) && <p className="soft">All physics layers resize and shift together.</p>}
    </>
  );
}

function ImageField({ layers }: LayersProps): ReactElement {
  const name = useTab(({ map }) =>
    shared(
      layers,
      (layer) => layerAssetName(map, layer) ?? ('image' in layer && layer.image ? 'Missing' : 'None'),
    ),
  );
  return (
    <FieldRow label="Image">
      <div className="stack grow">
        <span className="clip" title={name}>
          {name ?? 'Mixed'}
        </span>
        <CommandButton id="layer.chooseImage">Choose image</CommandButton>
      </div>
    </FieldRow>
  );
}

function ColorFields({ layers }: LayersProps<TileLayer>): ReactElement {
  return (
    <>
      <ColorField
        label="Tint"
        colors={layers.map(({ color }) => color)}
        onChange={(channels, mergeKey) =>
          change('Set tint', layers, ({ color }) => ({ color: { ...color, ...channels } }), mergeKey)
        }
      />
      <EnvelopeField
        label="Colour envelope"
        channels={4}
        uses={layers.map((layer) => layer.colorEnvelope)}
        onChange={(fields) =>
          change('Set colour envelope', layers, (layer) => ({
            colorEnvelope: { ...layer.colorEnvelope, ...fields },
          }))
        }
      />
    </>
  );
}

function LiveField({ layers }: LayersProps<TileLayer>): ReactElement {
  return (
    <Select<GameTile | null | undefined>
      label="Live game tiles"
      value={shared(layers, (layer) => liveTileOf(layer) ?? null)}
      options={[{ value: null, label: 'Off' }, ...GAME_TILE_OPTIONS]}
      onChange={(tile) =>
        setLiveTile(
          layers.map(({ id }) => id),
          tile ?? null,
        )
      }
    />
  );
}

function SoundField({ layers }: LayersProps<SoundLayer>): ReactElement {
  const state = useTab(({ map }) => ({ ids: map.header.soundIds, sounds: map.sounds }));
  const options =
    state?.ids.map((id) => ({ value: id, label: state.sounds.get(id)?.name || 'Unnamed' })) ?? [];
  const sound = shared(layers, (layer) => layer.sound);
  return (
    <Select<Ref<SoundId> | undefined>
      label="Sound"
      value={sound}
      placeholder={sound ? 'Missing' : 'Mixed'}
      options={[{ value: null, label: 'None' }, ...options]}
      onChange={(chosen) => change('Set sound', layers, () => ({ sound: chosen ?? null }))}
    />
  );
}

/** Each field acts on those of the selected layers that have the property. */
export function LayerProperties({ layers }: LayersProps): ReactElement {
  const design = layers.filter((layer) => layer.type !== 'unknown' && !isPhysicsLayer(layer));
  const tiles = layers.filter((layer) => layer.type === 'tiles');
  const designTiles = tiles.filter((layer) => layer.kind === 'design');
  const withImage = design.filter((layer) => layer.type !== 'sounds');
  const sounds = layers.filter((layer) => layer.type === 'sounds');
  const title =
    layers.length > 1
      ? `${layers.length} layers`
      : isPhysicsLayer(layers[0])
        ? `${layerLabel(layers[0])} layer`
        : 'Layer';
  const name = shared(design, (layer) => layer.name);
  return (
    <Section title={title}>
      {design.length > 0 && (
        <NameField
          label="Name"
          value={name ?? ''}
          placeholder={name === undefined ? 'Mixed' : 'Unnamed'}
          maxBytes={GAME_LIMITS.layerNameBytes}
          onCommit={(typed) => change('Rename layer', design, () => ({ name: typed }))}
        />
      )}
      {withImage.length > 0 && <ImageField layers={withImage} />}
      {sounds.length > 0 && <SoundField layers={sounds} />}
      {tiles.length > 0 && <SizeFields layers={tiles} />}
      {designTiles.length > 0 && <ColorFields layers={designTiles} />}
      {designTiles.length > 0 && <LiveField layers={designTiles} />}
      {design.length > 0 && (
        <Checkbox
          isSelected={design.every((layer) => layer.detail)}
          onChange={(detail) => change('Set detail', design, () => ({ detail }))}
        >
          Detail (players may hide it)
        </Checkbox>
      )}
      {layers.some((layer) => layer.type === 'unknown') && (
        <p className="soft">A layer of an unknown type has no properties. It is saved as it was read.</p>
      )}
    </Section>
  );
}
