const OPUS_SAMPLES_PER_SECOND = 48_000;

export interface OpusInfo {
  readonly channels: number;
  /** Where a looping source restarts: the `LOOP_START` tag, or 0. */
  readonly loopStartSeconds: number;
}

const HEADERS_BYTES = 256 * 1024;
const PAGE_HEADER_BYTES = 27;

/** Tried on the start of the file, read as Latin-1. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^OggS[^]{0,300}vorbis/, 'Ogg Vorbis'],
  [/^(fLaC|OggS[^]{0,300}FLAC)/, 'FLAC'],
  [/^RIFF[^]{4}WAVE/, 'WAV'],
  [/^wvpk/, 'WavPack'],
  [/^FORM[^]{4}AIF/, 'AIFF'],
  [/^[^]{4}ftyp/, 'MP4 or M4A'],
  [/^.E\xdf\xa3/, 'WebM or Matroska'],
  [/^MThd/, 'MIDI'],
  [/^\xff[\xf0\xf1\xf8\xf9]/, 'AAC'],
  [/^(ID3|\xff[\xe2-\xff])/, 'MP3'],
];

const latin1 = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** The contents of the first Ogg pages joined, since a long tag runs across pages. */
function pageContents(bytes: Uint8Array): string {
  let text = '';
  for (
    let at = 0;
    at < HEADERS_BYTES &&
    latin1(bytes.subarray(at, at + 4)) === 'OggS' &&
    at + PAGE_HEADER_BYTES <= bytes.length;
  ) {
    const body = at + PAGE_HEADER_BYTES + bytes[at + PAGE_HEADER_BYTES - 1];
    at = bytes.subarray(at + PAGE_HEADER_BYTES, body).reduce((end, segmentBytes) => end + segmentBytes, body);
    text += latin1(bytes.subarray(body, at));
  }
  return text;
}

/** Reads an Ogg Opus file's headers. Anything else is refused with the name of its format. */
export function inspectOpus(bytes: Uint8Array): OpusInfo {
  const headers = pageContents(bytes);
  if (!headers.startsWith('OpusHead') || !headers.includes('OpusTags')) {
    const format = OTHER_FORMATS.find(([pattern]) => pattern.test(latin1(bytes.subarray(0, 400))))?.[1];
    throw new Error(
      `It is ${format ?? 'not an Opus file'}, and the game plays only Opus. Convert it, for example with: ffmpeg -i INPUT -c:a libopus sound.opus`,
    );
  }
  const channels = headers.charCodeAt('OpusHead'.length + 1);
  if (channels < 1 || channels > 2) {
    throw new Error(
      `It has ${channels} channels, and the game plays only mono and stereo. Convert it, for example with: ffmpeg -i INPUT -ac 2 sound.opus`,
    );
  }
  // A tag follows its length, an int32, which tells where its digits end.
  const tag = /([^])\0{3}(LOOP_START=\d+)/i.exec(headers);
  const loopStartSample = tag ? Number(tag[2].slice('LOOP_START='.length, tag[1].charCodeAt(0))) : 0;
  return { channels, loopStartSeconds: loopStartSample / OPUS_SAMPLES_PER_SECOND };
}
