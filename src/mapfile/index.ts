export { packBytes, unpackBytes } from './packedBytes.ts';
export { MapFileError, type MapFileErrorCode, type MapWarning, type MapWarningCode } from './problems.ts';
export { readMap, type OpenedMap } from './readMap.ts';
export { writeMap, type WriteOptions } from './writeMap.ts';
