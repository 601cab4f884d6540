export { packBytes, unpackBytes } from './packedBytes.ts';
export { MapFileError, type MapWarning, type MapWarningCode } from './problems.ts';
export { readMap, type OpenedMap } from './readMap.ts';
export { writeMap, type WriteOptions } from './writeMap.ts';
export { lossesOnSaving } from './losses.ts';
export { ddnetRefusals } from './ddnetRules.ts';
export { assetWarnings } from './read/assets.ts';
export { repairMap, type RepairedMap } from './repairMap.ts';
