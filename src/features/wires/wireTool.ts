import { buildPlan, type Plan } from '../../edit/wires/plan.ts';
import { sameTile } from '../../editor/input/drags.ts';
import { enterMode, leaveAllModes, leaveMode, leaveTopMode, type Mode } from '../../editor/input/modes.ts';
import type { Drag, Tool, ToolInput } from '../../editor/input/tool.ts';
import { dismissNotice, notify } from '../../editor/shell/notices.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import { applyEdit, clearPreview, showPreview } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { gameTileAt, projectionOf } from '../../editor/view/camera.ts';
import { PENS, type OverlayPainter } from '../../editor/view/overlayPainter.ts';
import { revealForPainting } from '../../editor/view/scene.ts';
import type { Point } from '../../model/records.ts';
import { rectOfTile, regionOfRuns } from '../../model/region.ts';
import { WIRE_NAMES, isBeam, partnerOf, planWire, wireStore, type Span, type WireKind } from './wireState.ts';

const NOTICE_KEY = 'wire';

/** Whichever layer is active, these tools work on the game's grid. */
const gameTile = ({ screen }: ToolInput): Point => gameTileAt(screen);

const spanTo = (input: ToolInput, from = gameTile(input)): Span => ({
  from,
  to: gameTile(input),
  repeatsNumber: input.shift,
});

const planNow = (kind: WireKind, span: Span, partner?: Point): Plan =>
  planWire(requireTab().map, kind, wireStore.getState(), span, partner);

/** What a click at the pointer would build. Beams and teleporters are dragged, so they show nothing before that. */
function planAt(kind: WireKind, input: ToolInput | null): Plan | null {
  const { waiting } = wireStore.getState();
  if (waiting) return planNow(kind, waiting, input ? gameTile(input) : undefined);
  return input && !isBeam(kind) && kind !== 'teleporter' ? planNow(kind, spanTo(input)) : null;
}

const preview = (plan: Plan): void => showPreview((edit) => buildPlan(edit, plan));

function drawPlan(painter: OverlayPainter, { covered, obstacle, title }: Plan, labelAt?: Point): void {
  const game = painter.in(projectionOf());
  game.region(regionOfRuns(covered.map(({ x, y }) => [y, x, x + 1])), obstacle ? PENS.erase : PENS.selection);
  if (labelAt) game.tileLabel({ x: labelAt.x + 1, y: labelAt.y }, obstacle ?? title);
}

/** Returns whether the plan can be built, and otherwise says why not. */
function accept({ obstacle }: Plan): boolean {
  if (obstacle) notify('warning', obstacle, { key: NOTICE_KEY });
  else dismissNotice(NOTICE_KEY);
  return !obstacle;
}

function build(plan: Plan): void {
  if (!accept(plan)) return;
  applyEdit(plan.title, (edit) => buildPlan(edit, plan));
  wireStore.setState({ waiting: null });
}

/** A mode of its own, so that Escape and Undo drop what was dragged and keep the tool. */
function awaitPartner(kind: WireKind, span: Span): void {
  const stop = wireStore.subscribe(({ waiting }) => waiting || leaveMode(mode));
  const mode: Mode = {
    tool: wireTool(kind),
    isDraft: true,
    onLeave() {
      stop();
      wireStore.setState({ waiting: null });
      dismissNotice(NOTICE_KEY);
    },
  };
  wireStore.setState({ waiting: span });
  enterMode(mode);
}

/** The map changes only on release, so cancelling has nothing to take back. */
function wireDrag(kind: WireKind, start: ToolInput): Drag {
  let span = spanTo(start);
  let plan = planNow(kind, span);
  preview(plan);
  return {
    move(input) {
      const next = spanTo(input, span.from);
      if (sameTile(next.to, span.to) && next.repeatsNumber === span.repeatsNumber) return;
      span = next;
      plan = planNow(kind, span);
      preview(plan);
    },
    release() {
      if (!partnerOf(kind, wireStore.getState(), span)) build(planNow(kind, span));
      else if (accept(plan)) awaitPartner(kind, span);
    },
    cancel: clearPreview,
    draw: (painter) => drawPlan(painter, plan, span.to),
  };
}

function wireHint(kind: WireKind): string {
  const state = wireStore.getState();
  if (state.waiting) return `Click to place its ${partnerOf(kind, state)} · Esc drops it`;
  if (isBeam(kind)) return 'Drag from one end to the other';
  if (kind === 'teleporter') return 'Drag a rectangle where tees enter it';
  const isNumbered = kind === 'timeCheckpoint' || kind === 'checkpoint';
  return `Click or drag across the way${isNumbered ? ' · Shift repeats the last number' : ''}`;
}

function wireTool(kind: WireKind): Tool {
  return {
    id: kind,
    title: WIRE_NAMES[kind],
    icon: 'line',
    keys: [],
    editsPhysics: true,
    hint: () => wireHint(kind),
    press(input) {
      const { waiting } = wireStore.getState();
      if (!waiting) return wireDrag(kind, input);
      build(planNow(kind, waiting, gameTile(input)));
      return null;
    },
    hover(input) {
      const plan = planAt(kind, input);
      if (plan) preview(plan);
    },
    draw(painter, input) {
      const [plan, tile] = [planAt(kind, input), input ? gameTile(input) : undefined];
      const { waiting } = wireStore.getState();
      if (waiting && plan?.obstacle) drawPlan(painter, planNow(kind, waiting));
      if (plan) drawPlan(painter, plan, tile);
      else if (tile) painter.in(projectionOf()).tileRect(rectOfTile(tile), PENS.cursor);
    },
    secondaryClick: leaveTopMode,
    stores: [wireStore],
  };
}

/** A mode, so that the toolbar does not grow, and Escape gives back the tool from before. */
export function dragOut(kind: WireKind): void {
  leaveAllModes();
  wireStore.setState({ kind });
  panelStore.setState({ inspectorTab: 'edit' });
  revealForPainting(true);
  enterMode({
    tool: wireTool(kind),
    onLeave() {
      wireStore.setState({ kind: null });
      dismissNotice(NOTICE_KEY);
    },
  });
}
