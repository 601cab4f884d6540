import { cached } from '../../model/cached.ts';
import { makeCell } from '../../model/cells.ts';
import { physicsGrid } from '../../model/document.ts';
import type { Point, Rect } from '../../model/records.ts';
import {
  forEachPosition,
  grownRect,
  intersectRects,
  intersectRegions,
  rectRegion,
  regionBounds,
  regionContains,
  type Region,
} from '../../model/region.ts';
import { containsTile, gridRect } from '../../model/tileGrid.ts';
import type { Transaction } from '../transaction.ts';
import { Canvas, CellState, cellBeside } from './canvas.ts';
import { Examples, type Likeness } from './examples.ts';
import { gridShifts } from './gridLayers.ts';
import { SIGHT_TILES, readPattern } from './learn.ts';
import { TILE_RANGE } from './outfits.ts';
import { PATTERN_CELLS, Role, roleOf, shows, type Style } from './style.ts';
import { NEIGHBOURS, poll, type Votes } from './vote.ts';
import { WEIGHTS } from './weights.ts';
import { asPart, atOnce, type Steps } from '../../model/steps.ts';

export interface Dressed {
  /** The cells in which any layer changed. */
  readonly changedCells: number;
  /** The cells for which the map has no example. They got the nearest thing that it has. */
  readonly unknown: readonly Point[];
}

/** A large region is dressed in squares, which bounds the memory. */
const SQUARE_TILES = 128;
/** A tile that was there stays if it gets this share of the winner's votes. */
const LEAST_SHARE_TO_STAY = 0.2;
/** The second sees guesses on all sides of each cell. */
const PASSES = 2;

const examplesOf = cached((style: Style) => new Examples(style));

/**
 * Redraws the design of a region. Tiles that still fit stay, except in `fresh`, whose physics have just changed.
 * Without `fresh`, the cells that have no structure at all count as such.
 */
export function redraw(edit: Transaction, style: Style, region: Region, fresh?: Region): Dressed {
  return atOnce(redrawInSteps(edit, style, region, fresh));
}

export function* redrawInSteps(
  edit: Transaction,
  style: Style,
  region: Region,
  fresh?: Region,
): Steps<Dressed> {
  const game = physicsGrid(edit.settle(), 'game');
  const whole = regionBounds(region);
  const bounds = game && whole && intersectRects(whole, gridRect(game));
  const unknown: Point[] = [];
  let changedCells = 0;
  const squares = bounds ? [...squaresOf(bounds)] : [];
  for (const [index, square] of squares.entries()) {
    const part = intersectRegions(region, rectRegion(square));
    const partBounds = regionBounds(part);
    const rect = game && partBounds && intersectRects(grownRect(partBounds, SIGHT_TILES), gridRect(game));
    if (!rect) continue;
    const canvas = new Canvas(edit.settle(), style, rect);
    yield index / squares.length;
    const fitting = new Fitting(style, canvas, part, fresh);
    yield index / squares.length;
    unknown.push(...(yield* asPart(fitting.run(), index, squares.length)));
    changedCells += fitting.writeTo(edit);
  }
  return { changedCells, unknown };
}

function* squaresOf({ x, y, width, height }: Rect): Generator<Rect> {
  for (let top = 0; top < height; top += SQUARE_TILES)
    for (let left = 0; left < width; left += SQUARE_TILES)
      yield {
        x: x + left,
        y: y + top,
        width: Math.min(SQUARE_TILES, width - left),
        height: Math.min(SQUARE_TILES, height - top),
      };
}

class Fitting {
  private readonly style: Style;
  private readonly examples: Examples;
  private readonly canvas: Canvas;
  private readonly cells: number[] = [];
  private readonly freshCells = new Set<number>();

  constructor(style: Style, canvas: Canvas, region: Region, fresh: Region | undefined) {
    this.style = style;
    this.canvas = canvas;
    this.examples = examplesOf(style);
    forEachPosition(region, (x, y) =>
      this.cells.push((y - canvas.rect.y) * canvas.rect.width + x - canvas.rect.x),
    );
    const drawn = new Set(fresh ? [] : this.cells.filter((cell) => this.showsStructure(cell)));
    // Air beside finished design is empty because the author wanted it so.
    const isBare = (cell: number): boolean =>
      !drawn.has(cell) &&
      (canvas.kindCells[cell] !== 0 || !this.around(cell).some((other) => drawn.has(other)));
    for (const cell of this.cells) {
      const isFresh = fresh ? regionContains(fresh, this.positionOf(cell)) : isBare(cell);
      if (isFresh) this.freshCells.add(cell);
      // Beside changed physics, the old design misleads. In a region that is dressed by hand it is likely to be right.
      canvas.states[cell] = isFresh || fresh ? CellState.open : CellState.guessed;
    }
  }

  /** Returns the cells without an example. */
  *run(): Steps<Point[]> {
    const { canvas } = this;
    const order = this.fromTheRimInwards();
    const pattern = new Int32Array(PATTERN_CELLS);
    const likenesses: Likeness[] = [];
    for (const cell of order) {
      yield 0;
      readPattern(
        canvas.kindCells,
        canvas.rect,
        cell % canvas.rect.width,
        Math.floor(cell / canvas.rect.width),
        pattern,
      );
      likenesses.push(this.examples.likenessOf(pattern));
    }
    for (let pass = 0; pass < PASSES; pass++) {
      for (const [at, cell] of order.entries()) {
        this.fit(cell, likenesses[at]);
        yield (pass + at / order.length) / PASSES;
      }
    }
    return order
      .filter((cell, at) => canvas.isUnknownKind[cell] || !likenesses[at].hasOutline)
      .map((cell) => this.positionOf(cell));
  }

  /** Returns how many cells changed. */
  writeTo(edit: Transaction): number {
    const { tiles, tilesBefore } = this.canvas;
    const { layerIds } = this.style;
    const shifts = gridShifts(edit.map);
    const changed = new Set<number>();
    layerIds.forEach((layerId, layer) => {
      const [shift, grid] = [shifts.get(layerId), edit.map.grids.get(layerId)];
      for (const cell of this.cells) {
        const tile = tiles[cell * layerIds.length + layer];
        if (!shift || !grid || tile === tilesBefore[cell * layerIds.length + layer]) continue;
        const { x, y } = this.positionOf(cell);
        if (!containsTile(grid, x + shift.x, y + shift.y)) continue;
        edit.cells(layerId).set(x + shift.x, y + shift.y, makeCell({ id: tile & 255, flags: tile >> 8 }));
        changed.add(cell);
      }
    });
    return changed.size;
  }

  private positionOf(cell: number): Point {
    const { x, y, width } = this.canvas.rect;
    return { x: x + (cell % width), y: y + Math.floor(cell / width) };
  }

  private showsStructure(cell: number): boolean {
    const { length } = this.style.layerIds;
    const tiles = this.canvas.tiles.subarray(cell * length, (cell + 1) * length);
    return tiles.some((tile, layer) => shows(this.style, layer, tile, this.canvas.kindCells[cell]));
  }

  private around(cell: number): number[] {
    const { rect } = this.canvas;
    return NEIGHBOURS.map((step) =>
      cellBeside(rect, cell % rect.width, Math.floor(cell / rect.width), step.x, step.y),
    );
  }

  /** So the style of the surroundings spreads inwards. */
  private fromTheRimInwards(): number[] {
    const { states } = this.canvas;
    const order = new Set(
      this.cells.filter((cell) => this.around(cell).some((other) => states[other] === CellState.drawn)),
    );
    if (order.size === 0) order.add(this.cells[0]);
    for (const cell of order)
      for (const other of this.around(cell)) if (states[other] !== CellState.drawn) order.add(other);
    return [...new Set([...order, ...this.cells])];
  }

  private fit(cell: number, likeness: Likeness): void {
    const { canvas, style } = this;
    if (likeness.patterns.length === 0) return;
    const { votesByLayer, likestExample } = poll(style, this.examples, canvas, cell, likeness);
    for (const [layer, votes] of votesByLayer)
      canvas.tiles[cell * style.layerIds.length + layer] = this.choose(cell, layer, votes, likeness);
    // The examples may be split between layers, so that each layer alone votes for nothing.
    if (likeness.mustShow && likestExample >= 0 && !this.showsStructure(cell))
      this.copyStructure(likestExample, cell);
    canvas.states[cell] = CellState.guessed;
    canvas.sources[cell] = likestExample;
  }

  private copyStructure(example: number, cell: number): void {
    const { style, canvas } = this;
    const outfit = style.outfits[example];
    for (const layer of style.wornLayers[outfit]) {
      const tile = style.tiles[outfit * style.layerIds.length + layer];
      if (roleOf(style, layer, tile) === Role.structure)
        canvas.tiles[cell * style.layerIds.length + layer] ||= tile;
    }
  }

  private choose(cell: number, layer: number, votes: Votes, { isExact, patterns }: Likeness): number {
    const { style } = this;
    const old = this.canvas.tilesBefore[cell * style.layerIds.length + layer];
    if (old !== 0 && roleOf(style, layer, old) !== Role.structure) return old;
    const isFresh = this.freshCells.has(cell);
    let [winner, winnerShare, emptyShare, drawnShare] = [0, 0, 0, 0];
    for (const [tile, share] of votes) {
      const role = tile === 0 ? null : roleOf(style, layer, tile);
      if (role === Role.structure || (role === Role.backdrop && isFresh && share >= WEIGHTS.backdropShare)) {
        drawnShare += share;
        if (share > winnerShare) [winner, winnerShare] = [tile, share];
      }
      // Decoration in the air stands for nothing. On a wall it hides what would be there, and so has no say.
      else if (tile === 0 || this.canvas.kindCells[cell] === 0) emptyShare += share;
    }
    // The variants of a tile split their votes, so whether to draw at all is decided first.
    const drawsNothing = emptyShare >= drawnShare;
    if (!isFresh) {
      const oldShare = old === 0 ? emptyShare : (votes.get(old) ?? 0);
      if (oldShare >= LEAST_SHARE_TO_STAY * (drawsNothing ? emptyShare : winnerShare)) return old;
      if (isExact && style.homes.get(layer * TILE_RANGE + old)?.includes(patterns[0])) return old;
    }
    return drawsNothing ? 0 : winner;
  }
}
