import { core } from '../editor/core.ts';
import type { Feature } from '../editor/feature.ts';
import { gameSounds } from '../features/gameSounds/index.ts';
import { guides } from '../features/guides/index.ts';
import { notes } from '../features/notes/index.ts';
import { people } from '../features/people/index.ts';
import { play } from '../features/play/index.ts';
import { replay } from '../features/replay/index.ts';
import { rooms } from '../features/rooms/index.ts';
import { runs } from '../features/runs/index.ts';
import { shaping } from '../features/shaping/index.ts';
import { sounds } from '../features/sounds/index.ts';

/** Those of `FEATURES` that have something to do in the embedded viewer, in the same order. */
export const VIEWER_FEATURES: readonly Feature[] = [
  core,
  people,
  play,
  shaping,
  sounds,
  gameSounds,
  guides,
  replay,
  notes,
  runs,
  rooms,
];
