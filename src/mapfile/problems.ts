import { LIMITS } from '../model/limits.ts';

export type MapFileErrorCode =
  'not-a-map' | 'cut-short' | 'damaged' | 'old-format' | 'unknown-version' | 'past-limit';

/** A file that cannot be opened or written. The message is fit to show a person. */
export class MapFileError extends Error {
  override readonly name = 'MapFileError';
  readonly code: MapFileErrorCode;

  constructor(code: MapFileErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export type MapWarningCode =
  | 'cut-short'
  | 'stray-data'
  | 'line-ends'
  | 'bad-reference'
  | 'bad-block'
  | 'bad-structure'
  | 'old-cells'
  | 'unknown-layer';

/** A fault in a map that opened all the same. The message is fit to show a person. */
export interface MapWarning {
  readonly code: MapWarningCode;
  readonly message: string;
  /** The record that has the fault, if one does. */
  readonly recordId?: string;
  /** The position in the file of the block that is damaged, if one is. */
  readonly blockIndex?: number;
}

const MIB = 2 ** 20;

export function checkLimit(what: string, amount: number, limit: number, unit = ''): void {
  if (amount <= limit) return;
  const [found, allowed] = [amount, limit].map((count) => Math.ceil(count).toLocaleString('en-US') + unit);
  throw new MapFileError(
    'past-limit',
    `This map is too large: ${what} is ${found}, and the limit is ${allowed}. ` +
      'If it should be smaller, the file is damaged: look for another copy.',
  );
}

export function checkFileSize(sizeBytes: number): void {
  checkLimit('the size of the file', sizeBytes / MIB, LIMITS.fileBytes / MIB, ' MiB');
}

export function checkInflatedSize(sizeBytes: number): void {
  checkLimit('its unpacked size', sizeBytes / MIB, LIMITS.inflatedBytes / MIB, ' MiB');
}
