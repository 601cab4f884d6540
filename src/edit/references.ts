import type { Ref } from '../model/ids.ts';
import { redirectLayer, referencesOf, type AssetId } from '../model/references.ts';
import type { Transaction } from './transaction.ts';

const ORDERS = { images: 'imageIds', sounds: 'soundIds', envelopes: 'envelopeIds' } as const;

function tableOf(id: AssetId): keyof typeof ORDERS {
  return id.startsWith('image:') ? 'images' : id.startsWith('sound:') ? 'sounds' : 'envelopes';
}

/** Points everything that uses one asset at another of its kind, or at nothing. */
function redirectReferences<Id extends AssetId>(transaction: Transaction, fromId: Id, toId: Id | null): void {
  for (const layer of transaction.map.layers.values()) {
    if (!referencesOf(layer).has(fromId)) continue;
    transaction.put(
      'layers',
      redirectLayer(layer, <Kind extends AssetId>(ref: Ref<Kind>) =>
        ref === (fromId as AssetId) ? (toId as Ref<Kind>) : ref,
      ),
    );
  }
}

/** Removes an image, sound or envelope. What used it then uses none. */
export function removeAsset(transaction: Transaction, id: AssetId): void {
  const table = tableOf(id);
  const ids: readonly AssetId[] = transaction.map.header[ORDERS[table]];
  redirectReferences(transaction, id, null);
  transaction.remove(table, id);
  transaction.updateHeader({ [ORDERS[table]]: ids.filter((other) => other !== id) });
}

/** Moves an asset within its list. References go by id, so none changes. */
export function moveAsset(transaction: Transaction, id: AssetId, steps: number): void {
  const order = ORDERS[tableOf(id)];
  const ids: readonly AssetId[] = transaction.map.header[order];
  if (!ids.includes(id)) return;
  const position = Math.max(ids.indexOf(id) + steps, 0);
  transaction.updateHeader({ [order]: ids.filter((other) => other !== id).toSpliced(position, 0, id) });
}
