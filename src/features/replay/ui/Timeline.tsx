import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { KIND_TITLES, type Recording } from '../recordings.ts';
import { seekTo } from '../playback.ts';
import { clockStore } from '../../../editor/view/clock.ts';
import { worldStore } from '../../../editor/view/worldSource.ts';
import { TICKS_PER_SECOND } from '../../../replay/world.ts';
import { Slider } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { SpeedSelect } from '../../../ui/viewport/SpeedSelect.tsx';
import './replay.css';

/** While playing, the controls follow in steps of this many ticks, which spares React most frames. */
const COARSE_TICKS = 10;

export function describeTicks(ticks: number): string {
  const seconds = Math.floor(Math.max(ticks, 0) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Position({ recording }: { readonly recording: Recording }): ReactElement {
  const { firstTick, lastTick, markerTicks, markerNames } = recording.summary;
  const step = useStore(clockStore, ({ playing }) => (playing ? COARSE_TICKS : 1));
  const tick = useStore(worldStore, (shown) => Math.round(shown.tick / step) * step);
  const spanTicks = Math.max(lastTick - firstTick, 1);
  const nameOf = (marker: number): string =>
    `${markerNames?.get(marker) ?? 'Marker'} at ${describeTicks(marker - firstTick)}`;
  return (
    <>
      <div className="timeline-track">
        <Slider
          label={`${KIND_TITLES[recording.kind]} tick`}
          value={tick}
          min={firstTick}
          max={firstTick + spanTicks}
          step={1}
          onChange={(value) => seekTo(value)}
        />
        <div className="timeline-markers">
          {markerTicks
            .filter((marker) => marker >= firstTick && marker <= lastTick)
            .map((marker, index) => (
              <span
                key={index}
                role="img"
                aria-label={nameOf(marker)}
                title={nameOf(marker)}
                style={{ left: `${((marker - firstTick) / spanTicks) * 100}%` }}
              />
            ))}
        </div>
      </div>
      <span className="timeline-time" data-testid="demo-time">
        {describeTicks(tick - firstTick)} / {describeTicks(lastTick - firstTick)}{' '}
        <span className="soft">tick {tick}</span>
      </span>
    </>
  );
}

export function Timeline({
  recording,
  className = '',
}: {
  readonly recording: Recording;
  readonly className?: string;
}): ReactElement {
  const playing = useStore(clockStore, (clock) => clock.playing);
  return (
    <div
      className={`timeline ${className}`}
      role="group"
      aria-label={`${KIND_TITLES[recording.kind]} timeline`}
    >
      <CommandButton id="view.previousMarker" />
      <CommandButton id="view.previousTick" />
      <CommandButton id="view.animate" icon={playing ? 'pause' : 'play'} />
      <CommandButton id="view.nextTick" />
      <CommandButton id="view.nextMarker" />
      <Position recording={recording} />
      <SpeedSelect />
    </div>
  );
}
