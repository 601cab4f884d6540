import { describe, expect, it } from 'vitest';
import {
  COLOR_DEFAULTS,
  POSITION_DEFAULTS,
  envelopeRange,
  evaluateEnvelope,
  isAnimated,
} from './envelope.ts';
import { Curve } from './records.ts';

const four = (value) => [value, value, value, value];
const point = (timeMs, value, curve = Curve.linear, tangents = null) => ({
  timeMs,
  curve,
  values: four(value),
  tangents,
});
const envelope = (points, channels = 4) => ({
  id: 'envelope:0',
  name: '',
  channels,
  synchronized: true,
  points,
});
const handles = (inMs, inValue, outMs, outValue) => ({
  inMs: four(inMs),
  inValue: four(inValue),
  outMs: four(outMs),
  outValue: four(outValue),
});
const at = (points, timeMs) => evaluateEnvelope(envelope(points), timeMs, POSITION_DEFAULTS)[0];

describe('evaluateEnvelope', () => {
  it.each([
    [Curve.step, 0],
    [Curve.linear, 16],
    [Curve.slow, 1],
    [Curve.fast, 37],
    [Curve.smooth, 10],
    [Curve.bezier, 16],
    [77, 16],
  ])('follows curve %i a quarter of the way from 0 to 64', (curve, expected) => {
    expect(at([point(0, 0, curve), point(1000, 64)], 250)).toBeCloseTo(expected, 4);
  });

  it('keeps the defaults without points, and for channels that it lacks', () => {
    expect(evaluateEnvelope(undefined, 5, COLOR_DEFAULTS)).toEqual([1, 1, 1, 1]);
    expect(evaluateEnvelope(envelope([]), 5, COLOR_DEFAULTS)).toEqual([1, 1, 1, 1]);
    expect(evaluateEnvelope(envelope([point(0, 7)], 3), 5, COLOR_DEFAULTS)).toEqual([7, 7, 7, 1]);
  });

  it('loops, and holds the last point at negative times and before the first', () => {
    const points = [point(100, 0), point(1100, 10)];
    expect(at(points, 1100 * 3 + 600)).toBe(5);
    expect(at(points, -300)).toBe(10);
    expect(at(points, 50)).toBe(10);
  });

  it('searches unsorted points as the game does', () => {
    // The first segment also holds 100, but the search starts in the middle and goes up.
    expect(
      at(
        [point(0, 0), point(500, 1), point(50, 2, Curve.step), point(200, 3), point(900, 4), point(1000, 5)],
        100,
      ),
    ).toBe(2);
  });

  it('solves a bezier for time', () => {
    // At s = 1/2 the control points (0,0) (800,8) (900,18) (1000,10) give (762.5, 11).
    const points = [
      point(0, 0, Curve.bezier, handles(0, 0, 800, 8)),
      point(1000, 10, 0, handles(-100, 8, 0, 0)),
    ];
    expect(at(points, 762.5)).toBeCloseTo(11, 4);
    expect(envelopeRange(envelope(points), 0, 0)).toEqual([0, 18]);
  });

  it('clamps bezier handles into their segment', () => {
    const reaching = (ms) => [
      point(0, 0, Curve.bezier, handles(0, 0, ms, 3)),
      point(1000, 10, 0, handles(-ms, 1, 0, 0)),
    ];
    expect(at(reaching(9000), 300)).toBe(at(reaching(1000), 300));
  });
});

it('calls an envelope animated only if its value can change', () => {
  expect(isAnimated(envelope([point(0, 0), point(10, 1)]))).toBe(true);
  expect(isAnimated(envelope([point(0, 1), point(10, 1)]))).toBe(false);
  expect(isAnimated(envelope([point(0, 0), point(0, 1)]))).toBe(false);
  expect(isAnimated(undefined)).toBe(false);
});
