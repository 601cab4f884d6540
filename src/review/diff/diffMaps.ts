import type { MapDocument } from '../../model/document.ts';
import { diffAssets } from './assets.ts';
import { changed, changedFields, type Difference } from './differences.ts';
import { matchKeys, outOfOrder, unmatched } from './pairing.ts';
import { diffStructure } from './structure.ts';
import { diffUnknownItems } from './unknownItems.ts';

function changedLines(before: readonly string[], after: readonly string[]): string[] {
  const positions = matchKeys(before, after);
  const moved = outOfOrder(positions);
  return [
    ...unmatched(before, positions).map((at) => `removed: ${before[at]}`),
    ...after.flatMap((line, at) =>
      positions[at] < 0 ? `added: ${line}` : moved.has(at) ? `moved: ${line}` : [],
    ),
  ];
}

/** What differs in content, however the two files store it. Empty for maps that are the same. */
export function diffMaps(before: MapDocument, after: MapDocument): Difference[] {
  const assets = diffAssets(before, after);
  return [
    ...diffStructure(before, after, assets),
    ...assets.differences,
    ...changed('info', 'Map info', changedFields({ ...before.header.info }, { ...after.header.info })),
    ...changed('settings', 'Server settings', changedLines(before.header.settings, after.header.settings)),
    ...diffUnknownItems(before, after),
  ];
}
