import { effectiveGroup, groupsInOrder, layerOf, type MapContent } from '../model/document.ts';
import { resolve } from '../model/ids.ts';
import { inspectOpus } from '../model/opus.ts';
import type { MapSound, PackedBytes, Point } from '../model/records.ts';
import type { SceneOptions } from '../model/scene.ts';
import { clipSeconds, sourceGains } from '../model/soundMix.ts';
import { Voice, type DecodedClip, type Playing } from './voice.ts';

export interface Hearing {
  readonly map: MapContent;
  readonly scene: Pick<SceneOptions, 'hiddenIds' | 'showDetail'>;
  /** The camera's centre. */
  readonly listener: Point;
  readonly timeMs: number;
  readonly speed: number;
  /** 0 to 1. */
  readonly volume: number;
}

export interface AudioServices {
  unpack(data: PackedBytes): Promise<Uint8Array>;
  onUnplayable(sound: MapSound, error: unknown): void;
}

/** Plays a map's sound sources as the game does. A sound is decoded when it first comes into earshot. */
export class MapAudio {
  private readonly context = new AudioContext();
  private readonly services: AudioServices;
  /** Null while it loads, and for good if it cannot be decoded. */
  private readonly clips = new WeakMap<PackedBytes, DecodedClip | null>();
  private voices = new Map<string, Voice>();

  constructor(services: AudioServices) {
    this.services = services;
  }

  /** Call it many times a second while sound is on, and with null to fall silent. */
  update(hearing: Hearing | null): void {
    const voices = new Map<string, Voice>();
    for (const [key, playing] of hearing ? this.audible(hearing) : []) {
      const voice = this.voices.get(key);
      voices.set(key, voice?.follow(playing) ? voice : new Voice(this.context, playing));
    }
    for (const [key, voice] of this.voices) if (voices.get(key) !== voice) voice.stop();
    this.voices = voices;
  }

  /** Plays a sound once, whole. */
  async preview(data: PackedBytes, volume: number, onEnded: () => void): Promise<Voice> {
    const clip = this.clips.get(data) ?? (await this.decode(data));
    void this.context.resume();
    return new Voice(
      this.context,
      { clip, playedSeconds: 0, loop: false, speed: 1, gains: { left: volume, right: volume } },
      onEnded,
    );
  }

  private *audible({ map, scene, listener, timeMs, speed, volume }: Hearing): Generator<[string, Playing]> {
    // A browser lets sound start only once the person has pressed something.
    if (this.context.state !== 'running') return void this.context.resume();
    for (const group of groupsInOrder(map).filter(({ id }) => !scene.hiddenIds.has(id))) {
      for (const layer of group.layerIds.map((id) => layerOf(map, id))) {
        if (
          layer.type !== 'sounds' ||
          layer.legacy ||
          scene.hiddenIds.has(layer.id) ||
          (layer.detail && !scene.showDetail)
        )
          continue;
        const placement = effectiveGroup(map, group);
        for (const [index, source] of layer.sources.entries()) {
          const { left, right } = sourceGains(map, source, placement, listener, timeMs);
          const clip = left + right > 0 && this.clipOf(resolve(map.sounds, layer.sound));
          const playedSeconds = timeMs / 1000 - source.delaySeconds;
          if (!clip || clipSeconds(playedSeconds, source.loop, clip) === null) continue;
          yield [
            `${layer.id} ${index}`,
            {
              clip,
              playedSeconds,
              loop: source.loop,
              speed,
              gains: { left: left * volume, right: right * volume },
            },
          ];
        }
      }
    }
  }

  private clipOf(sound: MapSound | undefined): DecodedClip | null {
    const data = sound?.data;
    if (!data) return null;
    if (!this.clips.has(data)) {
      this.clips.set(data, null);
      this.decode(data).then(
        (clip) => this.clips.set(data, clip),
        (error: unknown) => this.services.onUnplayable(sound, error),
      );
    }
    return this.clips.get(data) ?? null;
  }

  private async decode(data: PackedBytes): Promise<DecodedClip> {
    const bytes = await this.services.unpack(data);
    const { loopStartSeconds } = inspectOpus(bytes);
    const buffer = await this.context.decodeAudioData(new Uint8Array(bytes).buffer);
    return {
      buffer,
      durationSeconds: buffer.duration,
      loopStartSeconds: loopStartSeconds < buffer.duration ? loopStartSeconds : 0,
    };
  }
}
