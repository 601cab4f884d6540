import {
  DatafileError,
  MAX_ITEMS_PER_TYPE,
  itemsOfType,
  readDatafile,
  type Datafile,
} from '../../datafile/index.ts';
import { ItemType } from '../format.ts';
import { MapFileError, checkFileSize, checkInflatedSize, checkLimit } from '../problems.ts';

function explain({ code, message }: DatafileError, isEmpty: boolean): MapFileError {
  switch (code) {
    case 'wrong-magic': {
      const cause = isEmpty ? 'it is empty' : message;
      return new MapFileError(
        'not-a-map',
        `This file is not a Teeworlds or DDNet map: ${cause}. Choose a .map file made for one of those games.`,
      );
    }
    case 'cut-short':
      return new MapFileError(code, `This map is cut short: ${message}. Download or copy it again.`);
    case 'unknown-version':
      return new MapFileError(
        code,
        `This file cannot be read: ${message}. It is damaged or comes from another program.`,
      );
    case 'damaged':
      return new MapFileError(code, `This map is damaged: ${message}. Look for another copy or a backup.`);
  }
}

function checkMapVersion(file: Datafile): void {
  const version = itemsOfType(file, ItemType.version).at(0)?.ints[0];
  if (version === 1) return;
  if (version !== undefined) {
    throw new MapFileError(
      'unknown-version',
      `This map has format version ${version}, and only version 1 is known. It is damaged or comes from another program.`,
    );
  }
  if (file.items.length === 0) {
    throw new MapFileError(
      'not-a-map',
      'This file is not a map: it holds no items. Choose another .map file.',
    );
  }
  throw new MapFileError(
    'old-format',
    'This map has no version item, so it is in the old format of 2007, which no current game or editor reads. Look for a later version of the map.',
  );
}

/** The file's items and blocks, once it is known to be a map within the limits. */
export function openContainer(bytes: Uint8Array): Datafile {
  checkFileSize(bytes.length);
  let file: Datafile;
  try {
    file = readDatafile(bytes);
  } catch (error) {
    throw error instanceof DatafileError ? explain(error, bytes.length === 0) : error;
  }
  checkMapVersion(file);
  checkLimit('the number of items', file.items.length, MAX_ITEMS_PER_TYPE);
  checkInflatedSize(file.blocks.reduce((sum, block) => sum + block.size, 0));
  return file;
}
