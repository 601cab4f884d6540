import { artStore } from '../../editor/files/art.ts';
import type { FileTaker } from '../../editor/files/fileTaker.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { importImage } from './imageActions.ts';

/** Formats that no browser reads are taken too, so that they are refused as pictures and not as maps. */
const PICTURE_FILE = /\.(png|jpe?g|jfif|gif|webp|bmp|tiff?|psd|avif|heic|svg|tga|xcf)$/i;

function suppliesMissingArt(fileName: string, tab: MapTab): boolean {
  if (!/\.png$/i.test(fileName)) return false;
  const name = fileName.slice(0, -'.png'.length);
  const reported = noticeStore.getState().notices.find(({ key }) => key === 'missing-art')?.details ?? [];
  const baseName = name.replace(/_0\.7$/, '');
  if (
    reported.some((missing) => missing === name || missing === baseName || missing.endsWith(`/${fileName}`))
  )
    return true;
  const isHere = artStore.getState().paths?.includes(`mapres/${name}.png`);
  return !isHere && [...tab.map.images.values()].some((image) => image.external && image.name === name);
}

export const imageFiles: FileTaker = {
  accepts({ file }, tab) {
    return tab !== null && PICTURE_FILE.test(file.name) && !suppliesMissingArt(file.name, tab);
  },
  take: ({ file }, tab) => importImage(file, tab ?? requireTab()),
};
