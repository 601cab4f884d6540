import { expect, test } from 'vitest';
import { tilesOf } from '../../model/catalogue.ts';
import { tilesMatching } from './tileQuery.ts';

const GAME = tilesOf('game');

test('a tile comes first for its own name and for its id, so Enter picks it', () => {
  for (const tile of GAME) {
    expect(tilesMatching(GAME, ` ${tile.name.toUpperCase()}`)[0].name).toBe(tile.name);
    expect(tilesMatching(GAME, String(tile.id))[0]).toBe(tile);
  }
});

test('no text leaves all tiles in their order, and nonsense leaves none', () => {
  expect(tilesMatching(GAME, '')).toEqual(GAME);
  expect(tilesMatching(GAME, 'hookableu')).toEqual([]);
});
