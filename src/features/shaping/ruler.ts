import type { Tool } from '../../editor/input/tool.ts';
import { currentTool } from '../../editor/input/tools.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import { activeTab } from '../../editor/tabs/tabs.ts';
import { PENS, type Pen } from '../../editor/view/overlayPainter.ts';
import { distance } from '../../model/points.ts';
import { tileCenterWorld, type Point } from '../../model/records.ts';
import { rectBetween } from '../../model/region.ts';

const RULER_PEN: Pen = { stroke: '#ffd75e', widthPx: 2 };

interface Span {
  readonly from: Point;
  readonly to: Point;
}

const rulerStore = perTab<{ span: Span | null }>(() => ({ span: null }));

function describeSpan({ from, to }: Span): string {
  const { width, height } = rectBetween(from, to);
  const tenths = (value: number): number => Math.round(value * 10) / 10;
  const degrees = (Math.atan2(height - 1, width - 1) * 180) / Math.PI;
  return `${width} × ${height} tiles · ${tenths(distance(from, to))} apart · ${tenths(degrees)}°`;
}

/** Returns whether a measurement was shown. */
export function dropRuler(): boolean {
  if (currentTool(activeTab()).id !== rulerTool.id || !rulerStore.getState().span) return false;
  rulerStore.setState({ span: null });
  return true;
}

export const rulerTool: Tool = {
  id: 'ruler',
  title: 'Ruler',
  icon: 'ruler',
  keys: ['Shift+L'],
  hasButton: false,
  stores: [rulerStore],
  hint() {
    const { span } = rulerStore.getState();
    return span ? describeSpan(span) : 'Drag from one tile to another to measure';
  },
  press({ tile: from }) {
    rulerStore.setState({ span: { from, to: from } });
    return {
      move: ({ tile: to }) => rulerStore.setState({ span: { from, to } }),
      release: () => undefined,
      cancel: dropRuler,
    };
  },
  draw(painter) {
    const { span } = rulerStore.getState();
    if (!span) return;
    const ends = [span.from, span.to].map(tileCenterWorld);
    painter.tileRect(rectBetween(span.from, span.to), PENS.bounds);
    painter.line(ends, RULER_PEN);
    for (const end of ends) painter.disc(end, 3, { ...RULER_PEN, fill: RULER_PEN.stroke });
    painter.tileLabel(span.to, describeSpan(span));
  },
  secondaryClick: dropRuler,
};
