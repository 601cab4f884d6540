import { runTask } from '../../editor/shell/tasks.ts';
import { activeTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { advanceWorldSoon, companyStore } from '../../editor/view/worldSource.ts';
import { worldAt } from '../../replay/interpolate.ts';
import type { World } from '../../replay/world.ts';
import { playStore, type Origin } from '../play/playState.ts';
import { readoutStore } from '../play/readout.ts';
import { startPlaying } from '../play/start.ts';
import type { RaceableRecording } from './runRecording.ts';
import type { NamedGhost, NamedRun } from './runState.ts';

/** Past the ids of any tees that are played. */
const FIRST_GHOST_ID = 64;

/** On the race clock once both have one. Until then a run keeps to the ticks played, and a game's ghost waits. */
function ghostTick({ raceStartTick }: RaceableRecording, shown: World, origin: Origin): number {
  const { readout } = readoutStore.getState();
  if (raceStartTick !== undefined && readout && readout.race !== 'waiting')
    return raceStartTick + readout.raceTicks + (readout.race === 'running' ? shown.tick - readout.tick : 0);
  return origin.kind === 'run' ? shown.tick : 0;
}

function ghostsOf(
  recording: RaceableRecording,
  origin: Origin,
): (shown: World) => Pick<World, 'characters' | 'players'> {
  let stretch = { index: -1, worlds: [] as World[] };
  return (shown) => {
    const tick = ghostTick(recording, shown, origin);
    const index = Math.max(
      recording.summary.keyframes.findLastIndex((keyframe) => keyframe.tick <= tick),
      0,
    );
    if (index !== stretch.index) stretch = { index, worlds: recording.worldsFrom(index) };
    const { characters = [], players = [] } = worldAt(stretch.worlds, tick) ?? {};
    return {
      characters: characters.map((tee) => ({
        ...tee,
        id: FIRST_GHOST_ID + tee.id,
        isGhost: true,
        attackTick: tee.attackTick && tee.attackTick + shown.tick - tick,
      })),
      players: players.map((player) => ({
        ...player,
        id: FIRST_GHOST_ID + player.id,
        name: origin.kind === 'run' ? recording.name : player.name,
      })),
    };
  };
}

async function race(tab: MapTab, recording: RaceableRecording, origin: Origin): Promise<void> {
  if (tab.id !== activeTab()?.id) return;
  await startPlaying(origin);
  const { session } = playStore.getState();
  if (!session) return;
  companyStore.setStateIn(tab, { company: { source: session, beside: ghostsOf(recording, origin) } });
  session.goOn();
  advanceWorldSoon();
}

/** Plays from the run's start, beside it. The ghost stays through retries, until playing stops. */
export async function raceRun(tab: MapTab, named: NamedRun): Promise<void> {
  const { recordingOfRun } = await import('./runRecording.ts');
  const recording = await runTask(`Simulating ${named.name}`, (controls) =>
    recordingOfRun(tab.map, named, controls),
  );
  await race(tab, recording, { kind: 'run', run: named.run, tick: 0, ...named.handover });
}

export async function raceGhost(tab: MapTab, named: NamedGhost): Promise<void> {
  const { recordingOfGhost } = await import('./runRecording.ts');
  await race(tab, recordingOfGhost(tab.map, named), { kind: 'spawn' });
}
