import { clipSeconds, type Clip, type EarGains } from '../model/soundMix.ts';

export interface DecodedClip extends Clip {
  readonly buffer: AudioBuffer;
}

/** The game seeks again when it is further off than this. */
const DRIFT_SECONDS = 0.2;
/** Long enough that a change of gain does not click. */
const FADE_SECONDS = 0.02;

export interface Playing {
  readonly clip: DecodedClip;
  /** Since the source started, loops included. */
  readonly playedSeconds: number;
  readonly loop: boolean;
  readonly speed: number;
  readonly gains: EarGains;
}

/** One clip playing, with a gain for each ear. */
export class Voice {
  private readonly context: AudioContext;
  private readonly start: Playing;
  private readonly startedAtSeconds: number;
  private readonly node: AudioBufferSourceNode;
  private readonly ears: readonly GainNode[];

  constructor(context: AudioContext, playing: Playing, onEnded?: () => void) {
    const { clip, loop, speed, playedSeconds, gains } = playing;
    this.context = context;
    this.start = playing;
    this.startedAtSeconds = context.currentTime;
    this.node = new AudioBufferSourceNode(context, {
      buffer: clip.buffer,
      loop,
      loopStart: clip.loopStartSeconds,
      loopEnd: clip.durationSeconds,
      playbackRate: speed,
    });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.node.connect(splitter);
    this.ears = [gains.left, gains.right].map((gain, ear) => {
      const node = new GainNode(context, { gain });
      splitter.connect(node, Math.min(ear, clip.buffer.numberOfChannels - 1)).connect(merger, 0, ear);
      return node;
    });
    merger.connect(context.destination);
    this.node.onended = () => {
      merger.disconnect();
      onEnded?.();
    };
    this.node.start(0, clipSeconds(playedSeconds, loop, clip) ?? 0);
  }

  /** Takes on the new gains. False if it is no longer playing the right thing at the right place. */
  follow({ clip, loop, speed, playedSeconds, gains }: Playing): boolean {
    const { start, context } = this;
    const heardSeconds = start.playedSeconds + (context.currentTime - this.startedAtSeconds) * speed;
    if (
      clip !== start.clip ||
      loop !== start.loop ||
      speed !== start.speed ||
      Math.abs(heardSeconds - playedSeconds) > DRIFT_SECONDS * Math.max(speed, 1)
    )
      return false;
    [gains.left, gains.right].forEach((gain, ear) =>
      this.ears[ear].gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS),
    );
    return true;
  }

  stop(): void {
    this.node.stop();
  }
}
