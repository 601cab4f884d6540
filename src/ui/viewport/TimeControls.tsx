import { useEffect, useReducer, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { clockStore, clockTimeMs, setClock } from '../../editor/view/clock.ts';
import { Select, Slider } from '../kit/Choices.tsx';
import { CommandButton } from '../kit/CommandControls.tsx';
import { useTab } from '../kit/hooks.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10].map((value) => ({ value, label: `${value}×` }));
const TICK_MS = 250;
const SHORTEST_SPAN_MS = 1000;
/** Some maps run one envelope for hours, which would leave the scrubber useless for all others. */
const LONGEST_SPAN_MS = 120_000;

/** The map's time, refreshed a few times a second while it plays. */
export function useClockTimeMs(tickMs: number = TICK_MS): number {
  const { playing } = useStore(clockStore);
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(tick, tickMs);
    return () => clearInterval(timer);
  }, [playing, tickMs]);
  return clockTimeMs();
}

function Scrubber({ spanMs }: { readonly spanMs: number }): ReactElement {
  const timeMs = useClockTimeMs();
  return (
    <>
      <Slider
        label="Time"
        value={timeMs <= spanMs ? timeMs : timeMs % spanMs}
        min={0}
        max={spanMs}
        step={10}
        onChange={(value) => setClock({ timeMs: value, playing: false })}
      />
      <span className="time-text" data-testid="clock">
        {(timeMs / 1000).toFixed(1)} s
      </span>
    </>
  );
}

export function TimeControls(): ReactElement | null {
  const { playing, speed } = useStore(clockStore);
  const longestMs = useTab(({ map }) =>
    [...map.envelopes.values()].reduce(
      (longest, { points }) => Math.max(longest, points.at(-1)?.timeMs ?? 0),
      0,
    ),
  );
  if (!longestMs) return null;
  return (
    <div className="time-controls floating" role="group" aria-label="Animation">
      <CommandButton id="view.animate" icon={playing ? 'pause' : 'play'} />
      <Scrubber spanMs={Math.min(Math.max(longestMs, SHORTEST_SPAN_MS), LONGEST_SPAN_MS)} />
      <Select
        bare
        label="Playback speed"
        value={speed}
        options={SPEEDS}
        onChange={(value) => setClock({ speed: value })}
      />
    </div>
  );
}
