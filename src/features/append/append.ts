import { appendMap, findTwins } from '../../edit/append.ts';
import type { MapContent } from '../../model/document.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { imageServices } from '../images/imageServices.ts';
import { isCancellation, messageOf, notify } from '../../editor/shell/notices.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { runTask, type TaskControls } from '../../editor/shell/tasks.ts';
import { comingEdit, stillOpen } from '../../editor/tabs/comingEdits.ts';

/** An external image cannot be renamed, so one whose name an embedded image of `map` has must be embedded too. */
async function withClashingArtEmbedded(other: MapContent, map: MapContent): Promise<MapContent> {
  const images = new Map(other.images);
  for (const image of other.images.values()) {
    const namesakes = [...map.images.values()].filter(({ name }) => name === image.name);
    if (!image.external || namesakes.length === 0 || namesakes.some(({ external }) => external)) continue;
    const png = await imageServices.get().artPng(image.name, other.header.dialect);
    if (png)
      images.set(image.id, {
        ...image,
        ...(await imageServices.get().packPng(png)),
        format: 'rgba',
        external: false,
      });
  }
  return { ...other, images };
}

export async function pickAndAppend(): Promise<void> {
  const tabId = requireTab().id;
  const [file] = await fileServices.get().pickFiles('.map');
  if (!file) return;
  const append = async (controls: TaskControls): Promise<void> => {
    const { map: read, warnings } = await fileServices.get().readMap(file, controls);
    const { map } = stillOpen(tabId);
    const other = await withClashingArtEmbedded(read, map);
    const twins = await findTwins(map, other, (a, b) => imageServices.get().sameContent(a, b));
    controls.signal.throwIfAborted();
    applyEdit(
      'Append map',
      (edit) => {
        if (edit.map.images !== map.images || edit.map.sounds !== map.sounds)
          throw new Error("The map's images or sounds changed meanwhile. Try again.");
        appendMap(edit, other, twins);
      },
      { tabId },
    );
    notify(
      warnings.length > 0 ? 'warning' : 'info',
      `Appended ${file.name}${twins.size > 0 ? `, merging ${twins.size} of its images and sounds` : ''}.`,
      {
        details: warnings.length > 0 ? warnings : undefined,
      },
    );
  };
  const asTask = (signal: AbortSignal): Promise<void> => runTask(`Appending ${file.name}`, append, signal);
  await comingEdit('Append map', asTask, { tabId }).catch((error: unknown) => {
    throw isCancellation(error)
      ? error
      : new Error(`Cannot append ${file.name}. ${messageOf(error)}`, { cause: error });
  });
}
