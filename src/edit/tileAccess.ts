import { fieldsOf, makeCell, type Cell, type CellField } from '../model/cells.ts';
import { gridOf, groupsInOrder, physicsGrid, physicsLayer, type MapContent } from '../model/document.ts';
import type { LayerId } from '../model/ids.ts';
import { PHYSICS_KINDS, type PhysicsKind, type TileKind } from '../model/records.ts';
import { cellAt, containsTile, emptyGrid, type TileGrid } from '../model/tileGrid.ts';
import { ensurePhysicsLayer } from './physicsLayers.ts';
import type { Transaction } from './transaction.ts';

/** How scripts name a tile layer: a physics kind, or the positions of a group and of the layer in it. */
export type LayerAddress = PhysicsKind | readonly [groupIndex: number, layerIndex: number];

export type TileFields = Partial<Cell>;

function isPhysicsKind(address: unknown): address is PhysicsKind {
  return PHYSICS_KINDS.includes(address as PhysicsKind);
}

export function tileLayerAt(map: MapContent, address: LayerAddress): LayerId {
  if (isPhysicsKind(address)) {
    const layer = physicsLayer(map, address);
    if (!layer) throw new Error(`This map has no ${address} layer.`);
    return layer.id;
  }
  if (!Array.isArray(address) || address.length !== 2 || !address.every(Number.isInteger)) {
    throw new Error(
      `${JSON.stringify(address)} is not a layer. Use ${PHYSICS_KINDS.join(', ')} or [group, layer].`,
    );
  }
  const [groupIndex, layerIndex] = address;
  const layerId = groupsInOrder(map)[groupIndex]?.layerIds[layerIndex];
  if (!layerId) throw new Error(`This map has no layer ${layerIndex} in group ${groupIndex}.`);
  if (!map.grids.has(layerId))
    throw new Error(`Layer ${layerIndex} in group ${groupIndex} is not a tile layer.`);
  return layerId;
}

function checkPosition(grid: TileGrid, x: number, y: number): void {
  if (Number.isInteger(x) && Number.isInteger(y) && containsTile(grid, x, y)) return;
  throw new Error(`${x}, ${y} is not a tile of this layer, which is ${grid.width} × ${grid.height}.`);
}

function fieldMaximum(field: CellField): number {
  return field === 'angle' ? 359 : field === 'flags' ? 15 : 255;
}

function checkFields(kind: TileKind, fields: TileFields): Cell {
  if (typeof fields !== 'object' || fields === null)
    throw new Error('Give the fields as an object, such as { id: 1 }.');
  const known = fieldsOf(kind);
  const given = Object.entries(fields).filter(([, value]) => value !== undefined) as [CellField, number][];
  for (const [field, value] of given) {
    if (!known.includes(field))
      throw new Error(`A ${kind} tile has no "${field}". Its fields are ${known.join(', ')}.`);
    if (!Number.isInteger(value) || value < 0 || value > fieldMaximum(field)) {
      throw new Error(
        `"${field}" must be a whole number from 0 to ${fieldMaximum(field)}, not ${String(value)}.`,
      );
    }
  }
  return makeCell(Object.fromEntries(given));
}

/** A physics layer that the map lacks reads as empty, as it does in the game. */
function gridAt(map: MapContent, address: LayerAddress): TileGrid {
  const game = physicsGrid(map, 'game');
  if (game && isPhysicsKind(address) && !physicsLayer(map, address))
    return emptyGrid(address, game.width, game.height);
  return gridOf(map, tileLayerAt(map, address));
}

/** The fields that this kind of layer has. */
export function getTile(map: MapContent, address: LayerAddress, x: number, y: number): TileFields {
  const grid = gridAt(map, address);
  checkPosition(grid, x, y);
  const cell = cellAt(grid, x, y);
  return Object.fromEntries(fieldsOf(grid.kind).map((field) => [field, cell[field]]));
}

/** Writes exactly these fields, with 0 for the others. Creates a missing physics layer. */
export function setTile(
  transaction: Transaction,
  address: LayerAddress,
  x: number,
  y: number,
  fields: TileFields,
): void {
  const layerId = isPhysicsKind(address)
    ? ensurePhysicsLayer(transaction, address)
    : tileLayerAt(transaction.map, address);
  const cells = transaction.cells(layerId);
  checkPosition(cells.current, x, y);
  cells.set(x, y, checkFields(cells.current.kind, fields));
}
