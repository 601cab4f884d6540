import { createStore } from 'zustand/vanilla';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import type { Point } from '../../model/records.ts';
import type { Run } from '../../physics/run.ts';
import type { Session } from './session.ts';
import type { Take } from './take.ts';

/** While stepping, time stands still but the keys steer. While paused, keys and pointer are the editor's. */
export type Phase = 'running' | 'stepping' | 'paused';

interface PlayState {
  /** Null while nothing is played. */
  readonly session: Session | null;
  readonly phase: Phase;
  readonly speed: number;
  readonly isCaptured: boolean;
  readonly dummyHammers: boolean;
}

export const playStore = createStore<PlayState>(() => ({
  session: null,
  phase: 'paused',
  speed: 1,
  isCaptured: false,
  dummyHammers: false,
}));

export const hasSession = (): boolean => playStore.getState().session !== null;
export const isSteering = (): boolean => hasSession() && playStore.getState().phase !== 'paused';

export interface Spot {
  /** All that was played up to it, so that a run which goes on from here is still whole. */
  readonly take: Take;
  readonly teeId: number;
  readonly atWorld: Point;
}

interface MapMemory {
  readonly spot: Spot | null;
  /** The quickest finish in this tab, with its race time at each time checkpoint. */
  readonly best: { readonly raceTicks: number; readonly splits: ReadonlyMap<number, number> } | null;
  /** The best time until the latest finish, which is measured against it. */
  readonly bestBeforeFinish?: number;
  readonly wasToldRules: boolean;
}

export const memoryStore = perTab<MapMemory>(() => ({ spot: null, best: null, wasToldRules: false }));

export interface PlayedRun extends Run {
  /** Where each tee was after the last tick. Both are null for one that was dead. */
  readonly end: readonly (Point | { readonly x: null; readonly y: null })[];
  /** The ticks after which the map's physics were edited. If there are any, simulating the run may end elsewhere. */
  readonly editedAt?: readonly number[];
}

/** It is set when play pauses, starts over or ends. */
export const lastRunStore = perTab<{ run: PlayedRun | null }>(() => ({ run: null }));

export type Origin =
  | { readonly kind: 'spawn' }
  | { readonly kind: 'place'; readonly atWorld: Point }
  | { readonly kind: 'spot'; readonly spot: Spot }
  | { readonly kind: 'run'; readonly run: Run; readonly tick: number; readonly teeId?: number };

export interface DeviceServices {
  /** Hands the mouse to the session and watches the focus, until the returned function is called. */
  attach(session: Session): () => void;
}

export const deviceServices = serviceSlot<DeviceServices>('play devices');
