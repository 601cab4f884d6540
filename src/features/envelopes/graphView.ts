import { envelopeKind } from '../../edit/envelopes/envelopes.ts';
import { envelopeRange } from '../../model/envelope.ts';
import { clamp } from '../../model/numbers.ts';
import type { Envelope, Point } from '../../model/records.ts';
import type { Size } from '../../model/view.ts';

/** The part of an envelope that the graph shows. */
export interface GraphView {
  readonly startMs: number;
  readonly spanMs: number;
  readonly top: number;
  readonly spanValue: number;
}

const TIME_MARGIN = 0.06;
const VALUE_MARGIN = 0.14;
const STILL_POSITION_RANGE = 64;

export function fitView(envelope: Envelope, channels: readonly number[]): GraphView {
  const firstMs = envelope.points.reduce((least, { timeMs }) => Math.min(least, timeMs), 0);
  const lastMs = envelope.points.reduce((most, { timeMs }) => Math.max(most, timeMs), 0);
  const lengthMs = lastMs - firstMs || 1000;
  const isPosition = envelopeKind(envelope.channels) === 'position';
  const values = [
    0,
    isPosition ? 0 : 1,
    ...channels.flatMap((channel) => envelopeRange(envelope, channel, 0)),
  ];
  let [least, most] = [Math.min(...values), Math.max(...values)];
  if (least === most) [least, most] = [-STILL_POSITION_RANGE, STILL_POSITION_RANGE];
  return {
    startMs: firstMs - lengthMs * TIME_MARGIN * 1.5,
    spanMs: lengthMs * (1 + TIME_MARGIN * 3),
    top: most + (most - least) * VALUE_MARGIN,
    spanValue: (most - least) * (1 + VALUE_MARGIN * 2),
  };
}

/** The smallest of 1, 2, 5, 10, 20 and so on that is at least this large. */
export function roundStep(atLeast: number): number {
  const power = 10 ** Math.floor(Math.log10(atLeast));
  return power * ([1, 2, 5].find((factor) => factor * power >= atLeast) ?? 10);
}

export function ticksBetween(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Converts between the graph's pixels and an envelope's times and values. */
export class GraphScale {
  readonly view: GraphView;
  readonly size: Size;
  readonly msPerPixel: number;
  readonly valuePerPixel: number;

  constructor(view: GraphView, size: Size) {
    this.view = view;
    this.size = size;
    this.msPerPixel = view.spanMs / size.width;
    this.valuePerPixel = view.spanValue / size.height;
  }

  x(timeMs: number): number {
    return (timeMs - this.view.startMs) / this.msPerPixel;
  }

  y(value: number): number {
    return (this.view.top - value) / this.valuePerPixel;
  }

  timeMs(x: number): number {
    return this.view.startMs + x * this.msPerPixel;
  }

  value(y: number): number {
    return this.view.top - y * this.valuePerPixel;
  }

  /** To the roundest number within about a pixel, so that dragging gives tidy times. */
  snapMs(timeMs: number): number {
    const step = roundStep(Math.max(this.msPerPixel, 1));
    return Math.round(timeMs / step) * step;
  }

  snapValue(value: number): number {
    const step = roundStep(this.valuePerPixel);
    return Math.round(value / step) * step;
  }

  panned(x: number, y: number): GraphView {
    return { ...this.view, startMs: this.timeMs(x), top: this.value(y) };
  }

  /** Factors above 1 show more. What lies at `anchor` stays there. */
  zoomed(anchor: Point, timeFactor: number, valueFactor: number): GraphView {
    const spanMs = clamp(this.view.spanMs * timeFactor, 10, 2 ** 33);
    const spanValue = clamp(this.view.spanValue * valueFactor, 0.01, 2 ** 23);
    return {
      spanMs,
      spanValue,
      startMs: this.timeMs(anchor.x) - (spanMs * anchor.x) / this.size.width,
      top: this.value(anchor.y) + (spanValue * anchor.y) / this.size.height,
    };
  }
}
