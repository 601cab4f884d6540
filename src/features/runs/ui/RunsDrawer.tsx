import { CircleCheck, Download, Ghost, MonitorPlay, Route, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { requireTab } from '../../../editor/tabs/tabs.ts';
import { counted } from '../../../model/words.ts';
import { describeRaceTime } from '../../../replay/course.ts';
import { MS_PER_TICK } from '../../../replay/world.ts';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { CheckedField } from '../../../ui/kit/Fields.tsx';
import { LongList, type RowPlace } from '../../../ui/kit/LongList.tsx';
import { LevelIcon } from '../../../ui/kit/LevelIcon.tsx';
import { acceptCourse, deleteRun } from '../keeping.ts';
import { raceGhost, raceRun } from '../racing.ts';
import { togglePath } from '../runCommands.ts';
import { exportRun } from '../runFiles.ts';
import { describeSkip, goToDeparture } from '../runProblems.ts';
import {
  LOOSE_ID,
  changeRun,
  runStore,
  tightMomentsOf,
  type NamedGhost,
  type NamedRun,
  type Outcome,
} from '../runState.ts';
import { watchGhost, watchRun } from '../watching.ts';
import { useRuns } from './useRuns.ts';
import './runs.css';

const ROW_PX = 33;

function describeArrival({ path, verdict, named }: Outcome): string {
  if (named.skip && path)
    return verdict.failure ? `No longer works: ${verdict.failure}` : `Works: ${describeSkip(named.skip)}`;
  if (verdict.failure) return `Fails: ${verdict.failure}`;
  const finish = path?.marks.find((mark) => mark.kind === 'finish');
  if (finish) return `Finishes in ${describeRaceTime(finish.raceTicks)}`;
  const hasDeath = path?.marks.some(({ kind }) => kind === 'death');
  const endsFrozen = path?.course.some(({ freezeTicks }) => freezeTicks.at(-1));
  return `${endsFrozen ? 'Ends frozen' : hasDeath ? 'Dies, and ends' : 'Arrives'} after ${describeRaceTime(named.run.ticks)}`;
}

function describeOutcome(outcome: Outcome): string {
  const count = tightMomentsOf(outcome).length;
  const remarks = [
    count > 0 && counted(count, 'tight moment'),
    outcome.named.dependsOnExit && "depends on a teleporter's exit",
  ];
  return [describeArrival(outcome), ...(outcome.verdict.failure ? [] : remarks)].filter(Boolean).join(' · ');
}

function RunRow({ named, place }: { readonly named: NamedRun; readonly place: RowPlace }): ReactElement {
  const { id, name, skip } = named;
  const outcome = useStore(runStore, ({ outcomes }) => outcomes[id]);
  const isShown = useStore(runStore, ({ shownId }) => shownId === id);
  const { failure, departure } = outcome?.verdict ?? {};
  const isKept = id !== LOOSE_ID;
  const isBad = skip ? outcome && !(failure && outcome.path) : failure;
  const text = outcome ? describeOutcome(outcome) : 'Simulating…';
  return (
    <div {...place} className="row run" aria-label={name}>
      <IconButton
        icon={Route}
        label="Show its path"
        aria-pressed={isShown}
        onPress={() => togglePath(requireTab(), named)}
      />
      <div className="run-name clip">
        {isKept ? (
          <CheckedField
            bare
            label="Name of the run"
            text={name}
            problemWith={(text) => (text.trim() === '' ? 'A run needs a name.' : null)}
            onCommit={(text) => changeRun(requireTab(), id, { name: text.trim() })}
          />
        ) : (
          name
        )}
      </div>
      <span className="row run-outcome">
        {skip && <span className="run-kind">Skip</span>}
        {isBad ? <LevelIcon level="error" /> : outcome && isKept && <CircleCheck size={14} aria-hidden />}
        <span className="clip" title={text}>
          {text}
        </span>
      </span>
      <div className="row run-actions">
        {departure && (
          <TextButton
            className="quiet"
            tip="Go to the first tick that goes differently"
            onPress={() => goToDeparture(requireTab(), id)}
          >
            Departs on tick {departure.tick}
          </TextButton>
        )}
        {departure && isKept && !skip && (
          <TextButton tip="Hold the run to where it goes now" onPress={() => acceptCourse(requireTab(), id)}>
            Accept
          </TextButton>
        )}
        {!isKept && <CommandButton id="runs.keep">Keep</CommandButton>}
        <IconButton icon={MonitorPlay} label="Watch" onPress={() => watchRun(requireTab(), named)} />
        <IconButton icon={Ghost} label="Race" onPress={() => raceRun(requireTab(), named)} />
        <IconButton icon={Download} label="Export" onPress={() => exportRun(requireTab(), named)} />
        <IconButton
          icon={isKept ? Trash2 : X}
          label={isKept ? 'Delete' : 'Discard'}
          onPress={() => deleteRun(requireTab(), named)}
        />
      </div>
    </div>
  );
}

function GhostRow({ named, place }: { readonly named: NamedGhost; readonly place: RowPlace }): ReactElement {
  const { player, timeMs } = named.ghost;
  const close = (): void =>
    runStore.setState(({ ghosts }) => ({ ghosts: ghosts.filter((each) => each !== named) }));
  return (
    <div {...place} className="row run" aria-label={`Ghost of ${player.name}`}>
      <span className="run-name ghost clip">Ghost of {player.name}</span>
      <span className="run-outcome clip">Finished in {describeRaceTime(timeMs / MS_PER_TICK)}</span>
      <IconButton icon={MonitorPlay} label="Watch" onPress={() => watchGhost(requireTab(), named)} />
      <IconButton icon={Ghost} label="Race" onPress={() => raceGhost(requireTab(), named)} />
      <IconButton icon={X} label="Discard" onPress={close} />
    </div>
  );
}

export function RunsDrawer(): ReactElement {
  const ghosts = useStore(runStore, (state) => state.ghosts);
  const runs = useRuns();
  return (
    <>
      {runs.length + ghosts.length > 0 && (
        <LongList label="Runs" items={[...runs, ...ghosts]} rowPx={ROW_PX}>
          {(named, place) =>
            'ghost' in named ? (
              <GhostRow key={named.name} named={named} place={place} />
            ) : (
              <RunRow key={named.id} named={named} place={place} />
            )
          }
        </LongList>
      )}
      <div className="empty-note row">
        {runs.some(({ id }) => id !== LOOSE_ID)
          ? 'Kept runs are simulated again after each edit. Problems lists those that no longer arrive, and skips that still work.'
          : 'Play the map and keep the run, and Problems says when an edit stops it from arriving.'}
        <CommandButton id="runs.open">Open a run or ghost…</CommandButton>
      </div>
    </>
  );
}
