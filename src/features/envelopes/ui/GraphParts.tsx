import { useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { valuesAt } from '../../../edit/envelopes/keys.ts';
import { clamp } from '../../../model/numbers.ts';
import { colorOfValues } from '../envelopeActions.ts';
import { playheadMs, shownChannels } from '../envelopeState.ts';
import { drawnMarks, graphMarks } from '../graphMarks.ts';
import { roundStep, ticksBetween, type GraphScale } from '../graphView.ts';
import { thinned } from '../thinning.ts';
import { clockStore } from '../../../editor/view/clock.ts';
import { COLOR_DEFAULTS, evaluateEnvelope } from '../../../model/envelope.ts';
import type { Channels, Envelope } from '../../../model/records.ts';

export const RULER_PIXELS = 18;
const SAMPLE_PIXELS = 2;
const JUST_BEFORE_MS = 0.001;

export interface PartProps {
  readonly envelope: Envelope;
  readonly scale: GraphScale;
}

const tidy = (number: number): number => Number(number.toFixed(4));

export function Axes({ envelope, scale }: PartProps): ReactElement {
  const { width, height } = scale.size;
  const times = ticksBetween(
    Math.max(scale.timeMs(0), 0),
    scale.timeMs(width),
    roundStep(Math.max(scale.msPerPixel * 48, 1)),
  );
  const values = ticksBetween(scale.value(height), scale.value(0), roundStep(scale.valuePerPixel * 22));
  const [startX, endX] = [0, envelope.points.at(-1)?.timeMs ?? 0].map((timeMs) =>
    clamp(scale.x(timeMs), 0, width),
  );
  return (
    <g className="graph-axes">
      <rect className="graph-loop" x={startX} width={Math.max(endX - startX, 0)} height={height} />
      {values.map((value) => (
        <g key={value} transform={`translate(0 ${scale.y(value)})`}>
          <line x2={width} className={value === 0 ? 'zero' : undefined} />
          <text x={3} y={-2}>
            {tidy(value)}
          </text>
        </g>
      ))}
      <rect className="graph-ruler" y={-RULER_PIXELS} width={width} height={RULER_PIXELS}>
        <title>Drag to set the map's time</title>
      </rect>
      {times.map((timeMs) => (
        <g key={timeMs} transform={`translate(${scale.x(timeMs)} 0)`}>
          <line y1={-6} y2={height} />
          <text x={3} y={-5}>
            {tidy(timeMs / 1000)} s
          </text>
        </g>
      ))}
    </g>
  );
}

interface Sample {
  readonly x: number;
  readonly values: Channels;
}

interface CurveProps extends PartProps {
  readonly samples: readonly Sample[];
}

/** What the game plays, sampled across the graph and on both sides of each key so that steps stay sharp. */
export function samplesOf({ envelope, scale }: PartProps): Sample[] {
  const [fromMs, toMs] = [Math.max(scale.timeMs(0), 0), scale.timeMs(scale.size.width)];
  const endMs = envelope.points.at(-1)?.timeMs ?? 0;
  const inView = envelope.points.filter(({ timeMs }) => timeMs >= fromMs && timeMs <= toMs);
  const keys = shownChannels(envelope).flatMap((channel) =>
    thinned(
      inView,
      ({ timeMs }) => scale.x(timeMs),
      ({ values }) => values[channel],
    ),
  );
  const keyTimes = [...new Set(keys)].flatMap(({ timeMs }) => [timeMs - JUST_BEFORE_MS, timeMs]);
  return [...ticksBetween(fromMs, toMs, scale.msPerPixel * SAMPLE_PIXELS), ...keyTimes]
    .filter((timeMs) => timeMs >= fromMs && timeMs <= toMs)
    .sort((a, b) => a - b)
    .map((timeMs) => ({
      x: scale.x(timeMs),
      values:
        timeMs <= endMs ? valuesAt(envelope, timeMs) : evaluateEnvelope(envelope, timeMs, COLOR_DEFAULTS),
    }));
}

export function Curves({ envelope, scale, samples }: CurveProps): ReactElement | null {
  const last = envelope.points.at(-1);
  if (!last) return null;
  const endX = scale.x(last.timeMs);
  const line = (channel: number, isRepeat: boolean): string =>
    samples
      .filter(({ x }) => x > endX === isRepeat)
      .map(({ x, values }) => `${x.toFixed(1)},${scale.y(values[channel]).toFixed(1)}`)
      .join(' ');
  return (
    <>
      {shownChannels(envelope)
        .toReversed()
        .map((channel) => (
          <g key={channel} className={`graph-curve channel-${channel}`}>
            <polyline points={line(channel, false)} />
            <polyline points={line(channel, true)} className="repeat" />
          </g>
        ))}
    </>
  );
}

export function GradientStrip({ samples }: Pick<CurveProps, 'samples'>): ReactElement {
  const stops = samples.map(({ x, values }) => {
    const { r, g, b, a } = colorOfValues(values);
    return `rgb(${r} ${g} ${b} / ${a / 255}) ${x.toFixed(1)}px`;
  });
  return (
    <div className="gradient-strip checker" role="img" aria-label="Colour over time">
      <div style={{ background: stops.length > 1 ? `linear-gradient(to right, ${stops.join()})` : 'none' }} />
    </div>
  );
}

export function Marks({ envelope, scale }: PartProps): ReactElement {
  const { keys, handles, grips } = drawnMarks(graphMarks(envelope, scale), scale.size.width);
  return (
    <>
      {grips.map(({ x, y, axis }, position) => {
        const [width, height] = axis === 'x' ? [4, 16] : [16, 4];
        return (
          <rect
            key={position}
            className={`graph-grip ${axis}`}
            x={x - width / 2}
            y={y - height / 2}
            width={width}
            height={height}
            rx={2}
          >
            <title>{axis === 'x' ? 'Scale the times' : 'Scale the values'}</title>
          </rect>
        );
      })}
      {handles.map(({ x, y, key, ref, side }) => (
        <g key={`${ref.index} ${ref.channel} ${side}`} className={`graph-handle channel-${ref.channel}`}>
          <line x1={key.x} y1={key.y} x2={x} y2={y} />
          <rect
            x={x - 3}
            y={y - 3}
            width={6}
            height={6}
            data-handle={`${ref.index} ${ref.channel} ${side}`}
          />
        </g>
      ))}
      {keys.map(({ x, y, ref, selected }) => (
        <circle
          key={`${ref.index} ${ref.channel}`}
          data-key={`${ref.index} ${ref.channel}`}
          className={`graph-key channel-${ref.channel} ${selected ? 'selected' : ''}`}
          cx={x}
          cy={y}
          r={selected ? 5 : 3.5}
        />
      ))}
    </>
  );
}

/** Moves outside React, so that playing rerenders nothing. */
export function Playhead({ envelope, scale }: PartProps): ReactElement {
  const line = useRef<HTMLDivElement>(null);
  const clock = useStore(clockStore);
  useEffect(() => {
    let frame = 0;
    const place = (): void => {
      line.current?.style.setProperty('translate', `${scale.x(playheadMs(envelope))}px`);
      if (clock.playing) frame = requestAnimationFrame(place);
    };
    place();
    return () => cancelAnimationFrame(frame);
  }, [envelope, scale, clock]);
  return <div ref={line} className="playhead" />;
}
