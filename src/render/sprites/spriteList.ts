import type { ColorSource, Texture } from 'pixi.js';
import { distance } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';
import type { GroupView } from '../groupView.ts';
import type { Cells, SheetStore, SpriteSheet } from './sheetStore.ts';

/** Where a sprite's centre goes, and its size, in world units. A negative side mirrors it. */
export interface Placing extends Point {
  readonly width: number;
  /** Without one, the sprite keeps its proportions. */
  readonly height?: number;
  readonly radians?: number;
  readonly tint?: ColorSource;
  readonly alpha?: number;
}

export interface PlacedSprite extends Required<Placing> {
  readonly texture: Texture;
}

/** Both are cut from the picture of a disc. */
const DISC: Cells = [0, 0, 8, 8];
const SOLID: Cells = [3, 3, 2, 2];

/** The sprites of one frame, from back to front. */
export class SpriteList {
  readonly placed: PlacedSprite[] = [];
  /** No sheet that was asked for is still loading. */
  complete = true;
  readonly view: GroupView;
  private readonly sheets: SheetStore;
  private opacity = 1;

  constructor(sheets: SheetStore, view: GroupView) {
    this.sheets = sheets;
    this.view = view;
  }

  /** Whether anything within that distance of the point can show. */
  reaches({ x, y }: Point, radius: number): boolean {
    const { world } = this.view;
    return (
      x + radius >= world.x &&
      x - radius <= world.x + world.width &&
      y + radius >= world.y &&
      y - radius <= world.y + world.height
    );
  }

  withOpacity(opacity: number, addSprites: () => void): void {
    this.opacity = opacity;
    addSprites();
    this.opacity = 1;
  }

  /** Null while the file loads, and if the art lacks it. */
  sheet(...request: Parameters<SheetStore['sheet']>): SpriteSheet | null {
    const sheet = this.sheets.sheet(...request);
    if (sheet !== 'loading') return sheet;
    this.complete = false;
    return null;
  }

  add(sheet: SpriteSheet, cells: Cells, placing: Placing): void {
    const { x, y, width, radians = 0, tint = 0xffffff } = placing;
    const height = placing.height ?? (Math.abs(width) * cells[3]) / cells[2];
    if (!this.reaches(placing, (Math.abs(width) + Math.abs(height)) / 2)) return;
    const alpha = (placing.alpha ?? 1) * this.opacity;
    this.placed.push({ texture: sheet.texture(cells), x, y, width, height, radians, tint, alpha });
  }

  addDisc({ x, y }: Point, radius: number, tint: ColorSource | undefined, alpha = 1): void {
    this.add(this.sheets.disc(), DISC, { x, y, width: 2 * radius, tint, alpha });
  }

  addBox(placing: Placing): void {
    this.add(this.sheets.disc(), SOLID, placing);
  }

  addLine(from: Point, to: Point, thickness: number, tint: ColorSource): void {
    this.addBox({
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      width: distance(to, from),
      height: thickness,
      radians: Math.atan2(to.y - from.y, to.x - from.x),
      tint,
    });
  }

  /** A line with round ends. */
  addBeam(from: Point, to: Point, thickness: number, tint: ColorSource): void {
    this.addLine(from, to, thickness, tint);
    for (const end of [from, to]) this.addDisc(end, thickness / 2, tint);
  }
}
