// The package's library. It runs wherever JavaScript does: it needs neither a browser nor Node.

export type { Cell } from './model/cells.ts';
export { applyChange, changeBetween, invertChange, type Change } from './model/change.ts';
export { tileInfo, tilesOf, type TileInfo } from './model/catalogue.ts';
export { describeCell } from './model/describeCell.ts';
export {
  envelopeOf,
  gridOf,
  groupOf,
  groupsInOrder,
  imageOf,
  layerOf,
  layersInOrder,
  physicsGrid,
  physicsLayer,
  soundOf,
  type MapContent,
  type MapDocument,
} from './model/document.ts';
export {
  isUnresolved,
  type EnvelopeId,
  type GroupId,
  type ImageId,
  type LayerId,
  type MemberId,
  type Ref,
  type SoundId,
} from './model/ids.ts';
export { LIMITS } from './model/limits.ts';
export { newGroup, newMap, newQuad, newQuadLayer, newTileLayer } from './model/newRecords.ts';
export type {
  Dialect,
  Envelope,
  Group,
  Layer,
  MapImage,
  MapInfo,
  MapSound,
  PhysicsKind,
  Quad,
  QuadLayer,
  SoundLayer,
  SoundSource,
  TileKind,
  TileLayer,
} from './model/records.ts';
export { cellAt, forEachTile, type TileGrid } from './model/tileGrid.ts';

export { unpackBytes } from './mapfile/packedBytes.ts';
export { MapFileError, type MapWarning } from './mapfile/problems.ts';
export { readMap, type OpenedMap } from './mapfile/readMap.ts';
export { writeMap } from './mapfile/writeMap.ts';

export { getTile, setTile, type LayerAddress, type TileFields } from './edit/tileAccess.ts';
export { transact, type Operation, type Transaction } from './edit/transaction.ts';
export { appendMap, findTwins } from './edit/append.ts';
export { automapLayer } from './edit/automap/automapLayer.ts';
export { parseRules } from './edit/automap/parseRules.ts';
export { dress, type Dressed } from './edit/dress/index.ts';
export { resizeMap, shiftMap } from './edit/layers/wholeMap.ts';
export { THEMES, applyTheme, removeTheme, themeOf } from './edit/dress/themes/index.ts';
export { templateMap } from './edit/templates/index.ts';
export { TEMPLATES } from './edit/templates/list.ts';
export { removeUnused } from './edit/removeUnused.ts';
export { addSettings, setMapInfo, setSettings } from './edit/settings.ts';

export { ddnetRefusals, repairMap, type RepairedMap } from './mapfile/index.ts';
export { checkMap, type CheckOptions, type Finding } from './review/checks/index.ts';
export { externalSwatches } from './toolkit/externalSwatches.ts';
export { summariseMap, type MapSummary } from './review/summary.ts';
export { convertMap, type ConvertedMap, type TargetDialect } from './toolkit/convertMap.ts';
export type { ArtSource } from './toolkit/externalArt.ts';
export { optimizeMap, type OptimizedMap } from './toolkit/optimizeMap.ts';
export { sizeReport, type SizePart } from './toolkit/sizeReport.ts';
export { diffMaps } from './review/diff/diffMaps.ts';
export type { Difference } from './review/diff/differences.ts';
export { compactNumbers, mergeNumbers, renumber, swapNumbers } from './edit/renumber.ts';

export { readGameGrid } from './mapfile/gameGrid.ts';
export { DemoError, openDemo, type Demo, type DemoBlob, type DemoHeader } from './replay/demoFile.ts';
export { demoFrames, type DemoFrame } from './replay/demoFrames.ts';
export type { DemoSummary } from './replay/demoSummary.ts';
export { demoWorldAt, summariseDemo } from './replay/readDemo.ts';
export type { Character, GameEvent, Player, World } from './replay/world.ts';
export { WorldReader } from './replay/worldReader.ts';

export { RunError, checkRun, type Run, type RunTee } from './physics/run.ts';
export { simulate, type Simulation, type StateColumns } from './physics/simulate.ts';
export { RouteError, findRoute, type RouteAnswer, type RouteOptions } from './route/index.ts';
