import { SHEET_COLUMNS } from '../../model/pixels.ts';
import { ENTITY_SHEETS, sheetPath, type EntitySheet } from '../../model/scene.ts';
import type { Command } from './command.ts';
import { artServices } from '../files/art.ts';
import { fileServices } from '../files/fileServices.ts';
import { preferenceStore } from '../shell/preferences.ts';

const SHEET_TITLES: Readonly<Record<EntitySheet, string>> = {
  ddnet: 'DDNet',
  ddrace: 'DDRace',
  race: 'Race',
  fng: 'FNG',
  vanilla: 'Vanilla',
  blockworlds: 'Blockworlds',
  'f-ddrace': 'F-DDrace',
  custom: 'Custom',
};

async function checkSheet(file: File): Promise<void> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) throw new Error(`${file.name} is not a picture. Choose a PNG of 16 × 16 tiles.`);
  const { width, height } = picture;
  picture.close();
  if (width % SHEET_COLUMNS !== 0 || height % SHEET_COLUMNS !== 0)
    throw new Error(`${file.name} is ${width} × ${height} pixels, which does not divide into 16 × 16 tiles.`);
}

async function loadCustomSheet(): Promise<void> {
  const [file] = await fileServices.get().pickFiles('.png');
  if (!file) return;
  await checkSheet(file);
  const kept = artServices.get().keepArt(sheetPath('custom'), file);
  preferenceStore.setState({ entitySheet: 'custom' });
  await kept;
}

async function showSheet(entitySheet: EntitySheet): Promise<void> {
  if (entitySheet === 'custom' && !(await artServices.get().artFile(sheetPath(entitySheet))))
    return loadCustomSheet();
  preferenceStore.setState({ entitySheet });
}

export const entitySheetCommands: readonly Command[] = [
  ...[...ENTITY_SHEETS, 'custom' as const].map((entitySheet): Command => ({
    id: `view.entities.${entitySheet}`,
    title: `${SHEET_TITLES[entitySheet]} entities`,
    menu: ['View', 'Entities>'],
    menuGroup: entitySheet === 'custom' ? 'custom' : 'stock',
    checked: () => preferenceStore.getState().entitySheet === entitySheet,
    run: () => showSheet(entitySheet),
  })),
  {
    id: 'entities.load',
    menuGroup: 'custom',
    inViewer: false,
    title: 'Load custom entities…',
    menu: ['View', 'Entities>'],
    run: loadCustomSheet,
  },
];
