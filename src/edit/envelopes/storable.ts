import { clamp } from '../../model/numbers.ts';
import type { Channels, EnvelopePoint } from '../../model/records.ts';

const FIXED_ONE = 1024;
export const LATEST_KEY_MS = 2 ** 31 - 1;
export const LARGEST_KEY_VALUE = 2 ** 21 - 1;

export function mapChannels(values: Channels, change: (value: number, channel: number) => number): Channels {
  return [change(values[0], 0), change(values[1], 1), change(values[2], 2), change(values[3], 3)];
}

function toInt(number: number): number {
  if (Number.isNaN(number)) throw new Error("A key's time and values must be numbers.");
  return clamp(Math.round(number), -(2 ** 31), 2 ** 31 - 1) | 0;
}

const toValue = (value: number): number => toInt(value * FIXED_ONE) / FIXED_ONE;

/** The nearest key that a file can hold: whole milliseconds, and values in steps of 1/1024. */
export function storableKey(key: EnvelopePoint): EnvelopePoint {
  const { timeMs, values, tangents } = key;
  const rounded = tangents && {
    inMs: mapChannels(tangents.inMs, toInt),
    inValue: mapChannels(tangents.inValue, toValue),
    outMs: mapChannels(tangents.outMs, toInt),
    outValue: mapChannels(tangents.outValue, toValue),
  };
  const hasHandles = rounded && Object.values(rounded).some((part) => part.some((number) => number !== 0));
  return {
    ...key,
    timeMs: toInt(timeMs),
    values: mapChannels(values, toValue),
    tangents: hasHandles ? rounded : null,
  };
}
