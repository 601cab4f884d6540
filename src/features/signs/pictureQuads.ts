import { addImage, freeAssetName, type ImageContent } from '../../edit/images.ts';
import { addPictureQuad } from '../../edit/quads/pictureQuad.ts';
import type { Transaction } from '../../edit/transaction.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activeGroup } from '../../editor/tabs/layerSelection.ts';
import { activeTab, requireTab, updateTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { effectiveGroup, gameGroup } from '../../model/document.ts';
import type { GroupId, ImageId, LayerId } from '../../model/ids.ts';
import { centerOf } from '../../model/quadGeometry.ts';
import { WORLD_PER_TILE, type MapImage, type Rect } from '../../model/records.ts';
import type { Size } from '../../model/view.ts';
import { selectQuads } from '../quads/quadSelection.ts';
import { contentOfFile, embeddedContent, pictureName, sameContent } from '../images/imageActions.ts';
import { PICTURE_EXTENSIONS } from '../images/pictureImport.ts';
import { comingEdit } from '../../editor/tabs/comingEdits.ts';

const MOST_SHARE_OF_VIEW = 0.5;
const TEXT_NAME_LETTERS = 24;

/** Taken before any waiting, during which the person may look elsewhere. */
interface Destination {
  readonly tab: MapTab;
  readonly groupId: GroupId;
  readonly view: Rect;
}

function destination(): Destination {
  const tab = requireTab();
  const group = activeGroup(tab) ?? gameGroup(tab.map);
  if (!group) throw new Error('Select the group that is to hold the picture.');
  return { tab, groupId: group.id, view: projectionOf(effectiveGroup(tab.map, group)).visible };
}

function fittingScale({ width, height }: Size, { view }: Destination): number {
  return Math.min(1, (MOST_SHARE_OF_VIEW * view.width) / width, (MOST_SHARE_OF_VIEW * view.height) / height);
}

function place(
  label: string,
  to: Destination,
  worldPerPixel: number,
  image: (edit: Transaction) => ImageId,
): void {
  const { tab, groupId, view } = to;
  const made: LayerId[] = [];
  applyEdit(
    label,
    (edit) =>
      void made.push(
        addPictureQuad(edit, image(edit), { groupId, centerWorld: centerOf(view), worldPerPixel }),
      ),
    { tabId: tab.id },
  );
  updateTab({ selectedIds: made }, tab.id);
  if (activeTab()?.id !== tab.id) return;
  panelStore.setState({ contentsTab: 'layers', inspectorTab: 'edit' });
  selectQuads([0]);
  chooseTool('quads');
}

/** A map holds few images, so one with the same pixels serves again. */
async function imageFor(
  name: string,
  content: ImageContent,
  { map }: MapTab,
): Promise<(edit: Transaction) => ImageId> {
  for (const known of map.images.values())
    if ((!content.external || known.name === name) && (await sameContent(known, content)))
      return () => known.id;
  return (edit) =>
    addImage(edit, {
      ...content,
      name: content.external ? name : freeAssetName(name, edit.map.images.values()),
    });
}

export function placeImage(image: MapImage): void {
  const to = destination();
  if (image.width <= 0 || image.height <= 0) throw new Error(`The image ${image.name} has no size.`);
  place('Place picture', to, fittingScale(image, to), () => image.id);
}

export async function pickAndPlacePicture(): Promise<void> {
  const to = destination();
  const [file] = await fileServices.get().pickFiles(PICTURE_EXTENSIONS.join());
  if (!file) return;
  const name = pictureName(file.name);
  const readAndPlace = async (signal: AbortSignal): Promise<void> => {
    const content = await contentOfFile(file, name, to.tab.map.header.dialect, signal);
    if (!content) return;
    const image = await imageFor(name, content, to.tab);
    signal.throwIfAborted();
    place('Place picture', to, fittingScale(content, to), image);
  };
  await comingEdit('Place picture', readAndPlace, { tabId: to.tab.id });
}

export async function placeText(text: string, png: Blob, pxPerTile: number): Promise<void> {
  const to = destination();
  // The name is also a file's name when the image is exported.
  const letters = Array.from(text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()).slice(0, TEXT_NAME_LETTERS);
  const content = await embeddedContent(png);
  place(
    'Add text',
    to,
    WORLD_PER_TILE / pxPerTile,
    await imageFor(letters.join('').trim() || 'text', content, to.tab),
  );
}
