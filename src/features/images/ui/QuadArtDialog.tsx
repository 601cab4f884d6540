import { useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { MOST_ART_QUADS, colorPatches } from '../../../edit/pictureArt.ts';
import { makeQuadArt, quadArtStore } from '../pictureArtActions.ts';
import { WORLD_PER_TILE } from '../../../model/records.ts';
import { counted } from '../../../model/words.ts';
import { ApplyDialog } from '../../../ui/kit/ApplyDialog.tsx';
import { NumberField } from '../../../ui/kit/Fields.tsx';

export function QuadArtDialog(): ReactElement | null {
  const picture = useStore(quadArtStore, (state) => state.picture);
  const [worldPerPixel, setWorldPerPixel] = useState(8);
  const quadCount = useMemo(() => (picture ? colorPatches(picture).length : 0), [picture]);
  if (!picture) return null;
  const tiles = (pixels: number): number => Number(((pixels * worldPerPixel) / WORLD_PER_TILE).toFixed(2));
  const tooMany = quadCount > MOST_ART_QUADS;
  return (
    <ApplyDialog
      title="Picture to quad art"
      verb="Add quad art"
      isDisabled={tooMany}
      onApply={() => makeQuadArt(picture, worldPerPixel)}
    >
      <NumberField
        label="Pixel size"
        autoFocus
        value={worldPerPixel}
        min={1}
        max={1024}
        onCommit={setWorldPerPixel}
      />
      <p className="soft">
        A size of {WORLD_PER_TILE} is one tile. The picture becomes {counted(quadCount, 'quad')} over{' '}
        {tiles(picture.width)}×{tiles(picture.height)} tiles.
      </p>
      {tooMany && (
        <p role="alert">The limit is {MOST_ART_QUADS} quads. Reduce the picture's size or colours.</p>
      )}
    </ApplyDialog>
  );
}
