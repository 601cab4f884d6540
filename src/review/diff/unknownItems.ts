import { UUID_INDEX_TYPE, itemsOfType } from '../../datafile/index.ts';
import { positionOfId } from '../../mapfile/fileIds.ts';
import { ItemType, KNOWN_UUIDS } from '../../mapfile/format.ts';
import { openContainer } from '../../mapfile/read/container.ts';
import { cached } from '../../model/cached.ts';
import type { MapDocument } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { changed, type Difference } from './differences.ts';

const fileOf = cached((bytes: Uint8Array) => openContainer(bytes).file);

function uuidText(ints: Int32Array): string {
  const hex = Array.from(ints.subarray(0, 4), (int) => (int >>> 0).toString(16).padStart(8, '0')).join('');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** A type with a UUID goes by that, since its number is each file's own choice. */
function unknownItemsOf({ source }: MapDocument): Map<string, string> {
  const found = new Map<string, string>();
  if (!source) return found;
  const file = fileOf(source.bytes);
  const uuids = new Map(itemsOfType(file, UUID_INDEX_TYPE).map(({ id, ints }) => [id, uuidText(ints)]));
  const known = new Set<unknown>([...Object.values(ItemType), UUID_INDEX_TYPE, ...KNOWN_UUIDS]);
  for (const { type, id, ints } of file.items) {
    const typeName = uuids.get(type) ?? type;
    if (known.has(typeName)) continue;
    const name = `type ${typeName}, id ${id}`;
    found.set(name, `${found.get(name) ?? ''};${ints.join()}`);
  }
  return found;
}

export function unknownLayerData({ source }: MapDocument, id: LayerId): string {
  const layers = source ? itemsOfType(fileOf(source.bytes), ItemType.layer) : [];
  // The first int is unused, and some editors leave it unset.
  return layers[positionOfId(id) ?? -1]?.ints.subarray(1).join() ?? '';
}

export function diffUnknownItems(before: MapDocument, after: MapDocument): Difference[] {
  const [olds, nexts] = [unknownItemsOf(before), unknownItemsOf(after)];
  return [...new Set([...nexts.keys(), ...olds.keys()])].flatMap((name): Difference[] => {
    if (olds.has(name) && nexts.has(name))
      return changed('item', name, olds.get(name) === nexts.get(name) ? [] : ['data differs']);
    return [{ subject: 'item', change: olds.has(name) ? 'removed' : 'added', name, details: [] }];
  });
}
