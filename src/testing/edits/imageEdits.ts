import fc from 'fast-check';
import { appendMap } from '../../edit/append.ts';
import {
  addImage,
  makeImageExternal,
  removeImage,
  renameImage,
  replaceImage,
  setLayerImage,
  type ImageContent,
} from '../../edit/images.ts';
import { addQuadArt, addTileArt, type NamedPicture } from '../../edit/pictureArt.ts';
import { moveAsset } from '../../edit/references.ts';
import { removeUnused } from '../../edit/removeUnused.ts';
import { transact, type Transaction } from '../../edit/transaction.ts';
import { packBytes } from '../../mapfile/packedBytes.ts';
import type { ImageId } from '../../model/ids.ts';
import { newMap } from '../../model/newRecords.ts';
import { anyIndex, itemAtIndex, randomEdit, type RandomEdit } from './randomEdit.ts';

const anyName = fc.constantFrom('grass_main', 'moon', 'Bäume');
const anyShade = fc.nat(255);
const CENTER = { x: 100, y: -40 };

function picture(shade: number): NamedPicture {
  return { name: 'art', width: 3, height: 2, rgba: new Uint8Array(24).map((_, at) => shade * (at >> 3)) };
}

function content(shade: number): ImageContent {
  return { width: 3, height: 2, format: 'rgba', external: false, pixels: packBytes(picture(shade).rgba) };
}

const imageAt = (edit: Transaction, index: number): ImageId => itemAtIndex(edit.map.header.imageIds, index);

export const imageEdits: RandomEdit[] = [
  randomEdit(fc.tuple(anyName, anyShade), (edit, [name, shade]) =>
    addImage(edit, { ...content(shade), name }),
  ),
  randomEdit(fc.tuple(anyIndex, anyShade), (edit, [index, shade]) =>
    replaceImage(edit, imageAt(edit, index), content(shade)),
  ),
  randomEdit(fc.tuple(anyIndex, anyName), (edit, [index, name]) =>
    renameImage(edit, imageAt(edit, index), name),
  ),
  randomEdit(anyShade, (edit, shade) =>
    makeImageExternal(edit, addImage(edit, { ...content(shade), name: 'sun' })),
  ),
  randomEdit(anyIndex, (edit, index) => removeImage(edit, imageAt(edit, index))),
  randomEdit(fc.tuple(anyIndex, fc.constantFrom(-1, 1)), (edit, [index, steps]) =>
    moveAsset(edit, imageAt(edit, index), steps),
  ),
  randomEdit(fc.tuple(anyIndex, anyIndex), (edit, [layer, image]) =>
    setLayerImage(edit, itemAtIndex(edit.map.layers.keys(), layer), imageAt(edit, image)),
  ),
  randomEdit(anyShade, (edit, shade) => addTileArt(edit, picture(shade), CENTER)),
  randomEdit(anyShade, (edit, shade) => addQuadArt(edit, picture(shade), CENTER, 8)),
  randomEdit(anyShade, (edit, shade) =>
    appendMap(
      edit,
      transact(newMap(), (other) => void addTileArt(other, picture(shade), CENTER)),
      new Map(),
    ),
  ),
  randomEdit(fc.constant(null), removeUnused),
];
