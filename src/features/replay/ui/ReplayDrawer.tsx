import { LocateFixed } from 'lucide-react';
import type { ReactElement } from 'react';
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import {
  KIND_TITLES,
  describeRecordings,
  recordingStore,
  replayStore,
  type TabRecordings,
} from '../recordings.ts';
import { describeEvent } from '../events.ts';
import { follow } from '../follow.ts';
import { summedHeat } from '../heat.ts';
import { seekTo, setRecordings } from '../playback.ts';
import { requireTab } from '../../../editor/tabs/tabs.ts';
import { worldStore } from '../../../editor/view/worldSource.ts';
import type { HeatKind } from '../../../replay/demoSummary.ts';
import { playerColor } from '../../../replay/playerColor.ts';
import { SPECTATOR_TEAM, TICKS_PER_SECOND } from '../../../replay/world.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Checkbox, Select } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { Timeline, describeTicks } from './Timeline.tsx';

const HEAT_OPTIONS = [
  { value: null, label: 'None' },
  { value: 'deaths', label: 'Deaths' },
  { value: 'freezes', label: 'Freezes' },
  { value: 'lingering', label: 'Time spent' },
] as const;
const HEAT_UNITS = { deaths: 'Deaths', freezes: 'Freezes', lingering: 'Seconds' };
const EVENT_LAYOUT = { rowHeight: 22 };

function Players(): ReactElement {
  const names = useStore(
    worldStore,
    useShallow(({ world }) =>
      Object.fromEntries(
        world?.players.filter(({ team }) => team !== SPECTATOR_TEAM).map(({ id, name }) => [id, name]) ?? [],
      ),
    ),
  );
  const followedId = useStore(replayStore, (replay) => replay.followedId);
  return (
    <div className="replay-players" role="group" aria-label="Players">
      {Object.keys(names).length === 0 && <p className="soft">Nobody is playing.</p>}
      {Object.entries(names).map(([key, name]) => {
        const id = Number(key);
        const isFollowed = id === followedId;
        return (
          <TextButton
            key={id}
            className="quiet"
            aria-label={`Follow ${name}`}
            tip={isFollowed ? 'Move the view freely' : 'Follow with the view'}
            aria-pressed={isFollowed}
            onPress={() => follow(isFollowed ? null : id)}
          >
            <span className="player-dot" style={{ background: playerColor(id) }} />
            <span className="grow clip">{name}</span>
            {isFollowed && <LocateFixed size={14} aria-hidden />}
          </TextButton>
        );
      })}
    </div>
  );
}

function Events({ firstTick }: { readonly firstTick: number | undefined }): ReactElement {
  const events = useStore(worldStore, (shown) => shown.events);
  const rows = events.map((event, id) => ({ id, event }));
  return (
    <Virtualizer layout={ListLayout} layoutOptions={EVENT_LAYOUT}>
      <ListBox
        className="replay-events"
        aria-label="Chat and kills"
        items={firstTick === undefined ? rows.reverse() : rows}
        onAction={
          firstTick === undefined ? undefined : (id) => seekTo(events[Number(id)].tick - TICKS_PER_SECOND)
        }
        renderEmptyState={() => <p className="soft">No chat and no kills.</p>}
      >
        {({ event }) => (
          <ListBoxItem className="replay-event choice clip" textValue={describeEvent(event)}>
            {firstTick !== undefined && <span className="soft">{describeTicks(event.tick - firstTick)}</span>}{' '}
            {describeEvent(event)}
          </ListBoxItem>
        )}
      </ListBox>
    </Virtualizer>
  );
}

function RecordingOptions({ all, shown }: TabRecordings): ReactElement {
  const { showTrails, heatKind } = useStore(replayStore);
  const heat = heatKind && summedHeat(all, heatKind);
  return (
    <div className="replay-options stack">
      <div className="row">
        <Select
          bare
          label={KIND_TITLES[shown.kind]}
          value={shown}
          options={all.map((value) => ({ value, label: value.name }))}
          onChange={(recording) => setRecordings(requireTab(), { all, shown: recording })}
        />
        <CommandButton id="replay.open" />
        <CommandButton id="replay.close" label={`Close the ${shown.kind}`} />
      </div>
      <Checkbox isSelected={showTrails} onChange={(isOn) => replayStore.setState({ showTrails: isOn })}>
        Trails
      </Checkbox>
      <Select<HeatKind | null>
        label="Heat map"
        value={heatKind}
        options={HEAT_OPTIONS}
        onChange={(kind) => replayStore.setState({ heatKind: kind })}
      />
      {heat && (
        <p className="soft" data-testid="heat-total">
          {`${HEAT_UNITS[heatKind]} in ${describeRecordings(all)}: ${Math.round(heat.total)}, at most ${Math.ceil(heat.most)} on one tile.`}
        </p>
      )}
    </div>
  );
}

export function ReplayDrawer(): ReactElement {
  const { recordings } = useStore(recordingStore);
  const isShown = useStore(replayStore, ({ isRecordingShown }) => isRecordingShown);
  const hasWorld = useStore(worldStore, ({ world }) => world !== null);
  if (!recordings && !hasWorld) {
    return (
      <div className="empty-note row">
        Drop a .demo file to watch it over its map. Several demos of one map add up to a heat map.
        <CommandButton id="replay.open">Open a demo…</CommandButton>
      </div>
    );
  }
  return (
    <div className="replay">
      {recordings && isShown && <Timeline recording={recordings.shown} />}
      <div className="replay-columns">
        <Players />
        <Events firstTick={recordings?.shown.summary.firstTick} />
        {recordings && <RecordingOptions {...recordings} />}
      </div>
    </div>
  );
}
