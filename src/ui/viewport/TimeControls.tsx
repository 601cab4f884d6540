import { useEffect, useReducer, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { clockStore, clockTimeMs, setClock } from '../../editor/view/clock.ts';
import { clamp } from '../../model/numbers.ts';
import { Slider } from '../kit/Choices.tsx';
import { CommandButton } from '../kit/CommandControls.tsx';
import { useSlot } from '../kit/Slot.tsx';
import { useTab } from '../kit/hooks.ts';
import { SpeedSelect } from './SpeedSelect.tsx';

const TICK_MS = 250;
const SHORTEST_SPAN_MS = 1000;
/** Some maps run one envelope for hours, which would leave the scrubber useless for all others. */
const LONGEST_SPAN_MS = 120_000;

/** The map's time, refreshed a few times a second while it plays. */
function useClockTimeMs(tickMs: number = TICK_MS): number {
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

export function TimeControls(): ReactNode {
  const { playing } = useStore(clockStore);
  const longestMs = useTab(({ map }) =>
    [...map.envelopes.values()].reduce(
      (longest, { points }) => Math.max(longest, points.at(-1)?.timeMs ?? 0),
      0,
    ),
  );
  const others = useSlot('time');
  if (others.length > 0) return others;
  if (!longestMs) return null;
  return (
    <div className="time-controls floating" role="group" aria-label="Animation">
      <CommandButton id="view.animate" icon={playing ? 'pause' : 'play'} />
      <Scrubber spanMs={clamp(longestMs, SHORTEST_SPAN_MS, LONGEST_SPAN_MS)} />
      <SpeedSelect />
    </div>
  );
}
