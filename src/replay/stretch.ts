import type { DemoFormat } from './demoFrames.ts';
import type { DemoSummary, Keyframe } from './demoSummary.ts';
import type { Tuning } from './entities.ts';

/** A keyframe, with what earlier messages said and its snapshot does not. */
export interface SeekPoint extends Keyframe {
  readonly tuning?: Tuning;
}

/** What is needed to read from one keyframe to the next. Small, unlike the summary. */
export interface Stretch extends DemoFormat {
  readonly from: SeekPoint;
  readonly untilTick: number;
}

export function stretchOf(summary: DemoSummary, keyframeIndex: number): Stretch {
  const { version, protocol, keyframes, lastTick } = summary;
  const from = keyframes[keyframeIndex];
  if (!from) throw new RangeError(`The demo has no keyframe ${keyframeIndex}.`);
  return { version, protocol, from, untilTick: keyframes[keyframeIndex + 1]?.tick ?? lastTick };
}
