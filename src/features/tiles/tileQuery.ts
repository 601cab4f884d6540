import type { TileInfo } from '../../model/catalogue.ts';

/** The tiles that typed text may mean, the likeliest first: its id or whole name, then names that begin with it. */
export function tilesMatching(tiles: readonly TileInfo[], query: string): TileInfo[] {
  const wanted = query.trim().toLowerCase();
  const rankOf = ({ id, name }: TileInfo): number => {
    const text = name.toLowerCase();
    return [String(id) === wanted, text === wanted, text.startsWith(wanted), text.includes(wanted)].indexOf(
      true,
    );
  };
  return tiles.filter((tile) => rankOf(tile) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
}
