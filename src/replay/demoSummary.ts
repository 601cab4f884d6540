import type { GameEvent, Player } from './world.ts';

export interface Keyframe {
  readonly tick: number;
  /** Where its chunk starts in the file. */
  readonly offsetBytes: number;
}

/** A player's path as x, y, tick, in threes. NaN for x breaks it, at a death or a teleport. Long demos are thinned. */
export interface Trail {
  readonly playerId: number;
  readonly points: Float32Array;
}

export type HeatKind = 'deaths' | 'freezes' | 'lingering';

/** Per tile, keyed by `heatKey`: deaths, times of becoming frozen, and seconds spent there. */
export type Heat = Readonly<Record<HeatKind, ReadonlyMap<number, number>>>;

const HEAT_ROW_TILES = 2 ** 17;

/** For tiles from 0 up to the largest layer's size. */
export const heatKey = (tileX: number, tileY: number): number => tileY * HEAT_ROW_TILES + tileX;
export const heatTile = (key: number): { x: number; y: number } => ({
  x: key % HEAT_ROW_TILES,
  y: Math.floor(key / HEAT_ROW_TILES),
});

/** What one pass over a demo learns. Only its keyframes grow with the demo's length without a limit. */
export interface DemoSummary {
  readonly protocol: '0.6' | '0.7';
  readonly version: number;
  readonly mapName: string;
  readonly mapCrc: number;
  /** Of the embedded map, or as the header gives it; null if there is neither. */
  readonly mapSha256: string | null;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly isCutShort: boolean;
  readonly markerTicks: readonly number[];
  readonly keyframes: readonly Keyframe[];
  /** Everyone who appears. */
  readonly players: readonly Player[];
  /** In order, with a server demo's repeats merged. */
  readonly events: readonly GameEvent[];
  /** Those that came after the limit. They still count for the heat. */
  readonly omittedEventCount: number;
  readonly trails: readonly Trail[];
  readonly heat: Heat;
}
