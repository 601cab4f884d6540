import { createStore } from 'zustand/vanilla';
import { STILL_LASER_ID, planBeam } from '../../edit/wires/beams.ts';
import { planLine, type LineKind } from '../../edit/wires/lines.ts';
import { withPartner, type Plan } from '../../edit/wires/plan.ts';
import { planTeleporter } from '../../edit/wires/teleporters.ts';
import { TileId } from '../../model/catalogue.ts';
import type { MapContent } from '../../model/document.ts';
import type { Point } from '../../model/records.ts';

export type WireKind = 'door' | 'laser' | 'teleporter' | LineKind;

export const WIRE_NAMES: Readonly<Record<WireKind, string>> = {
  door: 'Door',
  laser: 'Freeze laser',
  teleporter: 'Teleporter',
  start: 'Start line',
  finish: 'Finish line',
  timeCheckpoint: 'Time checkpoint',
  checkpoint: 'Teleport checkpoint',
};

export interface WireOptions {
  readonly button: 'lasting' | 'timed' | 'none';
  readonly openSeconds: number;
  readonly laserId: number;
  readonly reachesWalls: boolean;
  readonly keepsSpeed: boolean;
}

/** What was dragged, in the game's tiles. */
export interface Span {
  readonly from: Point;
  readonly to: Point;
  readonly repeatsNumber: boolean;
}

interface WireState extends WireOptions {
  /** Null outside the mode. */
  readonly kind: WireKind | null;
  /** It waits for its button or exit, and is not in the map yet. */
  readonly waiting: Span | null;
}

export const wireStore = createStore<WireState>(() => ({
  kind: null,
  waiting: null,
  button: 'lasting',
  openSeconds: 5,
  laserId: STILL_LASER_ID,
  reachesWalls: true,
  keepsSpeed: false,
}));

/** A door is shut and a laser burns while its switch is on, so their buttons switch off. */
const BUTTON_OFF_ID = 25;
const TIMED_BUTTON_OFF_ID = 23;

export const isBeam = (kind: WireKind): kind is 'door' | 'laser' => kind === 'door' || kind === 'laser';

/** What a click must place after the drag, if anything. */
export function partnerOf(kind: WireKind, { button }: WireOptions, span?: Span): 'button' | 'exit' | null {
  if (isBeam(kind)) return button === 'none' ? null : 'button';
  return kind === 'teleporter' || (kind === 'checkpoint' && !span?.repeatsNumber) ? 'exit' : null;
}

export function planWire(
  map: MapContent,
  kind: WireKind,
  options: WireOptions,
  { from, to, repeatsNumber }: Span,
  partner?: Point,
): Plan {
  const { button, openSeconds, laserId, reachesWalls, keepsSpeed } = options;
  const withExit = (plan: Plan, id: number): Plan =>
    partner ? withPartner(map, plan, { ...partner, kind: 'tele', fields: { id } }) : plan;
  if (kind === 'teleporter') return withExit(planTeleporter(map, from, to, keepsSpeed), TileId.teleExit);
  if (!isBeam(kind))
    return withExit(planLine(map, from, to, { kind, reachesWalls, repeatsNumber }), TileId.checkpointExit);
  const sourceId = kind === 'door' ? TileId.door : laserId;
  const beam = planBeam(map, from, to, { sourceId, isSwitched: button !== 'none' });
  const fields = button === 'timed' ? { id: TIMED_BUTTON_OFF_ID, delay: openSeconds } : { id: BUTTON_OFF_ID };
  return partner ? withPartner(map, beam, { ...partner, kind: 'switch', fields }) : beam;
}

export function setWireOptions(options: Partial<WireOptions>): void {
  wireStore.setState(options.button === 'none' ? { ...options, waiting: null } : options);
}
