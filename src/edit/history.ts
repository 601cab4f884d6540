import {
  applyChange,
  changeBetween,
  invertChange,
  isEmptyChange,
  type Change,
  type RecordChange,
} from '../model/change.ts';
import type { MapDocument } from '../model/document.ts';
import { clamp } from '../model/numbers.ts';

const HISTORY_LIMIT_BYTES = 256 * 2 ** 20;

export interface Step {
  /** Unique, so that "the state after this step" can be remembered, as saving does. */
  readonly id: number;
  readonly label: string;
  readonly change: Change;
  readonly sizeBytes: number;
  readonly mergeKey?: string;
}

export interface History {
  readonly steps: readonly Step[];
  /** How many of the steps are applied; the rest can be redone. */
  readonly position: number;
  /** Stands for the state before the first step that is still held. */
  readonly startId: number;
}

export interface Timeline {
  readonly map: MapDocument;
  readonly history: History;
}

export const EMPTY_HISTORY: History = { steps: [], position: 0, startId: 0 };

let lastStepId = 0;

export function stateId({ steps, position, startId }: History): number {
  return steps[position - 1]?.id ?? startId;
}

const RECORD_BYTES = 200;
const QUAD_BYTES = 600;
const POINTER_BYTES = 8;

function recordBytes(record: RecordChange['before'], other: RecordChange['after']): number {
  if (!record) return 0;
  if ('pixels' in record) return RECORD_BYTES + (record.pixels?.bytes.length ?? 0);
  if ('data' in record) return RECORD_BYTES + (record.data?.bytes.length ?? 0);
  if ('points' in record) return RECORD_BYTES * (1 + record.points.length);
  if (!('quads' in record)) return RECORD_BYTES;
  const shared = new Set(other && 'quads' in other ? other.quads : []);
  return record.quads.reduce(
    (sum, quad) => sum + (shared.has(quad) ? POINTER_BYTES : QUAD_BYTES),
    RECORD_BYTES,
  );
}

function changeBytes({ records, grids }: Change): number {
  let bytes = RECORD_BYTES;
  for (const { before, after } of records) bytes += recordBytes(before, after) + recordBytes(after, before);
  for (const { chunks } of grids)
    for (const { before, after } of chunks) bytes += (before?.length ?? 0) + (after?.length ?? 0);
  return bytes;
}

function withinLimit(history: History, limitBytes: number): History {
  let bytes = history.steps.reduce((sum, step) => sum + step.sizeBytes, 0);
  let dropped = 0;
  // The newest step stays whatever its size: the last action can always be undone.
  while (bytes > limitBytes && dropped < history.steps.length - 1)
    bytes -= history.steps[dropped++].sizeBytes;
  if (dropped === 0) return history;
  return {
    steps: history.steps.slice(dropped),
    position: history.position - dropped,
    startId: history.steps[dropped - 1].id,
  };
}

export interface StepOptions {
  /** Consecutive steps with the same key become one, as when a slider is dragged. */
  readonly mergeKey?: string;
  readonly limitBytes?: number;
}

/** Moves on to `map`. A step that ends where it began is not recorded. */
export function recordStep(
  timeline: Timeline,
  label: string,
  map: MapDocument,
  options: StepOptions = {},
): Timeline {
  const { mergeKey, limitBytes = HISTORY_LIMIT_BYTES } = options;
  let change = changeBetween(timeline.map, map);
  if (isEmptyChange(change)) return timeline;
  const steps = timeline.history.steps.slice(0, timeline.history.position);
  if (mergeKey !== undefined && steps.at(-1)?.mergeKey === mergeKey) {
    change = changeBetween(travelTo(timeline, steps.length - 1).map, map);
    steps.pop();
  }
  if (!isEmptyChange(change))
    steps.push({ id: ++lastStepId, label, change, sizeBytes: changeBytes(change), mergeKey });
  return { map, history: withinLimit({ ...timeline.history, steps, position: steps.length }, limitBytes) };
}

/** Undoes or redoes until `position` steps are applied. */
export function travelTo({ map, history }: Timeline, position: number): Timeline {
  const target = clamp(position, 0, history.steps.length);
  let result = map;
  for (let at = history.position; at > target; at--)
    result = applyChange(result, invertChange(history.steps[at - 1].change));
  for (let at = history.position; at < target; at++) result = applyChange(result, history.steps[at].change);
  return { map: result, history: { ...history, position: target } };
}
