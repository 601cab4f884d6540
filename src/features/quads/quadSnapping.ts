import { gridStepWorld } from '../../editor/view/grid.ts';
import { distance, plus } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import type { OverlayPainter } from '../../editor/view/overlayPainter.ts';
import { quadsNear } from './quadPicking.ts';
import { selectedIndices } from './quadSelection.ts';

const SNAP_PX = 6;
/** With every quad of a crowded layer as a target, there would be no place that does not snap. */
const MOST_TARGET_QUADS = 100;
const GUIDE_PEN = { stroke: '#ff5fd2' };
const AXES = ['x', 'y'] as const;

/** Pulls a drag onto the corners and pivots of unselected quads, or else onto the grid while it shows. */
export class Snapper {
  private readonly tab: MapTab;
  private readonly targets: readonly Point[];
  private guides: Partial<Point> = {};

  constructor(tab: MapTab, start: Point) {
    this.tab = tab;
    const selected = new Set(selectedIndices(tab));
    const inView = preferenceStore.getState().snapToQuads
      ? quadsNear(tab, projectionOf(activePlacement(tab)).visible)
      : [];
    this.targets = inView
      .filter(({ index }) => !selected.has(index))
      .sort((a, b) => distance(a.drawn.pivot, start) - distance(b.drawn.pivot, start))
      .slice(0, MOST_TARGET_QUADS)
      .flatMap(({ drawn }) => [...drawn.corners, drawn.pivot]);
  }

  /** Corrects a move of some points. Only the first snaps to the grid. */
  snap(points: readonly Point[], move: Point, off: boolean): Point {
    this.guides = {};
    if (off) return move;
    const projection = projectionOf(activePlacement(this.tab));
    const step = preferenceStore.getState().showGrid ? gridStepWorld(projection, false) : 0;
    const moved = points.map((point) => plus(point, move));
    const [x, y] = AXES.map((axis) => {
      let pull = step ? Math.round(moved[0][axis] / step) * step - moved[0][axis] : 0;
      let nearest = SNAP_PX / projection.screenPerWorld;
      for (const point of moved) {
        for (const target of this.targets) {
          const gap = target[axis] - point[axis];
          if (Math.abs(gap) >= nearest) continue;
          [pull, nearest] = [gap, Math.abs(gap)];
          this.guides = { ...this.guides, [axis]: target[axis] };
        }
      }
      return move[axis] + pull;
    });
    return { x, y };
  }

  draw(painter: OverlayPainter): void {
    const { x, y } = this.guides;
    const view = painter.projection.visible;
    if (x !== undefined)
      painter.line(
        [
          { x, y: view.y },
          { x, y: view.y + view.height },
        ],
        GUIDE_PEN,
      );
    if (y !== undefined)
      painter.line(
        [
          { x: view.x, y },
          { x: view.x + view.width, y },
        ],
        GUIDE_PEN,
      );
  }
}
