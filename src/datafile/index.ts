export {
  DatafileError,
  MAX_ITEMS_PER_TYPE,
  bytesOf,
  concatBytes,
  intsOf,
  itemsOfType,
  type Block,
  type Datafile,
  type Item,
} from './datafile.ts';
export { readDatafile, readHeader, readTables, type ContainerDamage } from './readDatafile.ts';
export { UUID_INDEX_TYPE, ensureUuidType, findUuidType } from './uuidTypes.ts';
export { writeDatafile } from './writeDatafile.ts';
export {
  PIECE_BYTES,
  deflatePieces,
  inflateBlock,
  inflatePieces,
  inflateStart,
  isIntact,
  readsIntact,
} from './zlib.ts';
