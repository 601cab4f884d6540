import type { GameEvent, World } from './world.ts';

/** The server that Test in game started, or the one named by `--watch`. */
export type GameSource = 'test' | 'watch';

export interface TestStatus {
  readonly address: string;
  readonly rconPassword: string;
  /** What the page calls the map. Only ever shown. */
  readonly mapLabel: string;
}

export interface WatchStatus {
  readonly address: string;
  /** Null until the first map has arrived. The id differs from one map to the next. */
  readonly map: { readonly id: string; readonly fileName: string } | null;
  /** Why the connection ended, once it has. */
  readonly problem: string | null;
}

export interface BridgeStatus {
  readonly test: TestStatus | null;
  readonly watch: WatchStatus | null;
}

/** One line of the stream from `teesmith serve` to the page. The first is always a status. */
export type BridgeMessage =
  | { readonly type: 'status'; readonly status: BridgeStatus }
  | { readonly type: 'world'; readonly source: GameSource; readonly world: World }
  | { readonly type: 'event'; readonly source: GameSource; readonly event: GameEvent }
  | { readonly type: 'problem'; readonly message: string };
