import { layerOf } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { LayerAids } from '../../model/records.ts';
import type { Transaction } from '../transaction.ts';

export function setAids(edit: Transaction, layerId: LayerId, fields: Partial<LayerAids>): void {
  const layer = layerOf(edit.map, layerId);
  if (layer.type !== 'tiles' || layer.kind !== 'design')
    throw new Error('Only a design tile layer has an automapper reference or live game tiles.');
  const { aids: old, ...plain } = layer;
  const aids = { referenceId: null, liveTileId: null, ...old, ...fields };
  edit.put('layers', (aids.referenceId ?? aids.liveTileId) === null ? plain : { ...plain, aids });
}
