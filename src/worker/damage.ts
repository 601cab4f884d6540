// What `platform/` needs of `mapfile/`, which it may not import.
export { lossesOnSaving } from '../mapfile/losses.ts';
export type { MapWarning, RepairedMap } from '../mapfile/index.ts';
