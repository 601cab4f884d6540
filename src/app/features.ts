import { core } from '../editor/core.ts';
import type { Feature } from '../editor/feature.ts';
import { append } from '../features/append/index.ts';
import { automap } from '../features/automap/index.ts';
import { autosave } from '../features/autosave/index.ts';
import { compare } from '../features/compare/index.ts';
import { dress } from '../features/dress/index.ts';
import { envelopes } from '../features/envelopes/index.ts';
import { gameSounds } from '../features/gameSounds/index.ts';
import { guides } from '../features/guides/index.ts';
import { help } from '../features/help/index.ts';
import { welcome } from '../features/help/welcome.ts';
import { history } from '../features/history/index.ts';
import { images } from '../features/images/index.ts';
import { layers } from '../features/layers/index.ts';
import { notes } from '../features/notes/index.ts';
import { partLibrary } from '../features/partLibrary/index.ts';
import { people } from '../features/people/index.ts';
import { play } from '../features/play/index.ts';
import { problems } from '../features/problems/index.ts';
import { quads } from '../features/quads/index.ts';
import { repair } from '../features/repair/index.ts';
import { replay } from '../features/replay/index.ts';
import { rooms } from '../features/rooms/index.ts';
import { routes } from '../features/routes/index.ts';
import { runs } from '../features/runs/index.ts';
import { serverSettings } from '../features/serverSettings/index.ts';
import { shaping } from '../features/shaping/index.ts';
import { sharing } from '../features/sharing/index.ts';
import { shrinkAndConvert } from '../features/shrinkAndConvert/index.ts';
import { signs } from '../features/signs/index.ts';
import { sounds } from '../features/sounds/index.ts';
import { testInGame } from '../features/testInGame/index.ts';
import { themes } from '../features/themes/index.ts';
import { tiles } from '../features/tiles/index.ts';
import { wires } from '../features/wires/index.ts';
import { wiring } from '../features/wiring/index.ts';

/**
 * Menus, panels and follow-ups go in this order. The automapper reads the game tiles that layers make, and the design
 * that dress draws. Escape asks the last feature first, and ends a paused game only when nothing else is left to drop.
 * Notes are asked about a JSON file before runs, which take any.
 */
export const FEATURES: readonly Feature[] = [
  core,
  people,
  play,
  layers,
  dress,
  wires,
  tiles,
  automap,
  serverSettings,
  help,
  quads,
  shaping,
  envelopes,
  images,
  signs,
  append,
  sounds,
  partLibrary,
  gameSounds,
  guides,
  sharing,
  autosave,
  welcome,
  themes,
  repair,
  problems,
  wiring,
  compare,
  shrinkAndConvert,
  testInGame,
  replay,
  notes,
  runs,
  routes,
  rooms,
  history,
];
