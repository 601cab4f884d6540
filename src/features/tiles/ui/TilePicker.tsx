import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Input, ListBox, ListBoxItem, SearchField } from 'react-aria-components';
import { useStore } from 'zustand';
import type { Picture } from '../../../editor/files/art.ts';
import { activeTileLayer } from '../../../editor/tabs/layerSelection.ts';
import { preferenceStore } from '../../../editor/shell/preferences.ts';
import { rectOfTile } from '../../../model/region.ts';
import { TILESET_COLUMNS, brushStore, paintOptions } from '../brushState.ts';
import { pickToPaint } from '../picking.ts';
import { tilesMatching } from '../tileQuery.ts';
import { tileInfo, tilesOf, type TileInfo } from '../../../model/catalogue.ts';
import { tileName } from '../../../model/describeCell.ts';
import type { TileKind, TileLayer } from '../../../model/records.ts';
import { CommandButton, KeyHint } from '../../../ui/kit/CommandControls.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { PictureCanvas } from '../../../ui/kit/PictureCanvas.tsx';
import { TilesetGrid, idOfPlace, placeOfId } from './TilesetGrid.tsx';
import { useTileset } from './useTileset.ts';

/** Layers with no more tiles than this list them by name instead of showing a nearly empty grid. */
const LONGEST_LIST = 12;
/** Entries before their exit, the plain pair first. */
const TELE_ORDER = [26, 10, 27, 29, 31, 63, 30, 14, 15];

function usePickedId(kind: TileKind): number | null {
  return useStore(brushStore, ({ picked }) =>
    picked?.kind === kind && picked.rect.width * picked.rect.height === 1 ? idOfPlace(picked.rect) : null,
  );
}

function Explanation({
  kind,
  hoveredId,
  children,
}: {
  readonly kind: TileKind;
  readonly hoveredId: number | null;
  /** Shown while no tile is pointed at or picked. */
  readonly children: ReactNode;
}): ReactElement {
  const pickedId = usePickedId(kind);
  const id = hoveredId ?? pickedId;
  if (id === null) return <p className="tile-explanation soft">{children} </p>;
  const meaning =
    kind === 'design'
      ? ''
      : (tileInfo(kind, id)?.meaning ?? `DDNet does not use this id in the ${kind} layer.`);
  return (
    <p className="tile-explanation" aria-live="polite">
      <strong>{tileName(kind, id)}</strong> <span className="soft">#{id}</span>
      <br />
      <span className="soft">{id === 0 ? 'Painting it erases.' : meaning}</span>
    </p>
  );
}

export function TilePicture({
  picture,
  id,
}: {
  readonly picture: Picture | null | undefined;
  readonly id: number;
}): ReactElement {
  const share = 1 / TILESET_COLUMNS;
  const { x, y } = placeOfId(id);
  return (
    <PictureCanvas
      className="tile-picture"
      picture={picture}
      widthPx={56}
      part={{ x: x * share, y: y * share, width: share, height: share }}
    />
  );
}

interface TileListProps {
  readonly kind: TileKind;
  readonly tiles: readonly TileInfo[];
  readonly picture: Picture | null | undefined;
  readonly onHover: (id: number | null) => void;
}

function TileList({ kind, tiles, picture, onHover }: TileListProps): ReactElement {
  const pickedId = usePickedId(kind);
  return (
    <ListBox
      className="tile-list"
      aria-label="Tiles"
      selectionMode="single"
      selectedKeys={pickedId === null ? [] : [pickedId]}
      onSelectionChange={([key]) => pickToPaint(kind, rectOfTile(placeOfId(Number(key ?? pickedId))))}
      escapeKeyBehavior="none"
      renderEmptyState={() => <p className="soft">No tile matches. Try part of its name, or its id.</p>}
    >
      {tiles.map(({ id, name }) => (
        <ListBoxItem
          key={id}
          id={id}
          textValue={name}
          className="tile-option choice"
          onHoverChange={(isOver) => onHover(isOver ? id : null)}
        >
          <TilePicture picture={picture} id={id} />
          {name}
        </ListBoxItem>
      ))}
    </ListBox>
  );
}

interface TilePickerProps {
  readonly layer: TileLayer;
  /** Shares the search field's row, which leaves a small laptop the height for the whole tileset. */
  readonly besideSearch: ReactNode;
}

export function TilePicker({ layer, besideSearch }: TilePickerProps): ReactElement {
  const { kind } = layer;
  const picture = useTileset(layer);
  const [hoveredId, setHoveredId] = useState<number | null>(null);
  const [query, setQuery] = useState('');
  const allowUnused = useStore(preferenceStore, () => paintOptions().allowUnused);
  const tiles = kind === 'design' ? [] : tilesOf(kind);
  const isShort = kind !== 'design' && tiles.length <= LONGEST_LIST;
  const wanted = query.trim();
  const matches = tilesMatching(tiles, query);
  const field = useRef<HTMLInputElement>(null);
  const pickFirst = (): void => {
    if (!wanted || matches.length === 0) return;
    pickToPaint(kind, rectOfTile(placeOfId(matches[0].id)));
    // The next key is meant for the map.
    field.current?.blur();
  };
  if (kind === 'tele') matches.sort((a, b) => TELE_ORDER.indexOf(a.id) - TELE_ORDER.indexOf(b.id));
  return (
    <>
      <div className="row tile-search">
        {besideSearch}
        {tiles.length > LONGEST_LIST && (
          <SearchField aria-label="Find a tile" value={query} onChange={setQuery} onSubmit={pickFirst}>
            <Input ref={field} className="input" placeholder="Find a tile or id" />
          </SearchField>
        )}
      </div>
      {kind === 'design' && layer.image === null && (
        <div className="row">
          <span className="soft grow">No image: tiles are plain.</span>
          <CommandButton id="layer.chooseImage">Choose image</CommandButton>
        </div>
      )}
      {wanted || (isShort && !allowUnused) ? (
        <TileList kind={kind} tiles={matches} picture={picture} onHover={setHoveredId} />
      ) : (
        <TilesetGrid kind={kind} picture={picture} sizePx={576} onHover={setHoveredId} />
      )}
      <Explanation kind={kind} hoveredId={hoveredId}>
        Pick a tile to paint it. <KeyHint text="Hold {brush.picker} over the map for a larger picker." />
      </Explanation>
    </>
  );
}

function LargeTileset({ layer }: { readonly layer: TileLayer }): ReactElement {
  const [hoveredId, setHoveredId] = useState<number | null>(null);
  return (
    <section
      className="large-picker"
      aria-label="Large tile picker"
      onPointerDown={(event) =>
        event.target === event.currentTarget && brushStore.setState({ pickerOpen: false })
      }
    >
      <div className="large-picker-card">
        <TilesetGrid kind={layer.kind} picture={useTileset(layer)} sizePx={1024} onHover={setHoveredId} />
        <Explanation kind={layer.kind} hoveredId={hoveredId}>
          Click a tile to paint it, or drag to pick several.
        </Explanation>
      </div>
    </section>
  );
}

export function LargePicker(): ReactElement | null {
  const layer = useTab(activeTileLayer);
  const isOpen = useStore(brushStore, (state) => state.pickerOpen);
  return layer && isOpen ? <LargeTileset layer={layer} /> : null;
}
