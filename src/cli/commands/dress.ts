import { parseArgs } from 'node:util';
import { dressRegion, learnStyle } from '../../edit/dress/index.ts';
import { THEMES, applyTheme, themeOf, themeRegion } from '../../edit/dress/themes/index.ts';
import { transact, type Transaction } from '../../edit/transaction.ts';
import { writeMap } from '../../mapfile/index.ts';
import { countChangedCells } from '../../model/changedCells.ts';
import { gridOf, physicsGrid } from '../../model/document.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import type { Point, Rect } from '../../model/records.ts';
import { intersectRects, regionOfRects } from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { counted, describeBytes } from '../../model/words.ts';
import { ExitCode, type Command } from '../command.ts';
import { readMapFile, writeWhole } from '../files.ts';
import { printJson, printLines } from '../output.ts';
import { areaOption } from '../tileOptions.ts';

const THEME_IDS = THEMES.map(({ id }) => id);
const PLACES_NAMED = 8;

function areaWithin(whole: Rect, text: string): Rect {
  const area = intersectRects(areaOption('--area', text), whole);
  if (!area) throw new Error(`--area ${text} lies outside the map's ${whole.width}×${whole.height} tiles.`);
  return area;
}

/** Gives the map a theme whose new layers are empty outside the areas. */
function addThemeIn(edit: Transaction, themeId: string, areas: readonly Rect[]): void {
  const before = edit.map;
  if (themeOf(before) !== undefined)
    throw new Error('Another theme replaces the one that the map has everywhere. Leave out --area.');
  applyTheme(edit, themeId);
  const map = edit.settle();
  for (const id of [...map.grids.keys()].filter((each) => !before.grids.has(each))) {
    const draft = new GridDraft({ ...gridOf(map, id), rows: [] });
    for (const area of areas) draft.copyFrom(gridOf(map, id), area, area);
    edit.setGrid(id, draft.finish());
  }
}

/** Returns the cells for which the map has no example. */
function draw(edit: Transaction, whole: Rect, areas: readonly Rect[], themeId?: string): readonly Point[] {
  const region = regionOfRects(areas.length > 0 ? areas : [whole]);
  const ownThemeId = themeOf(edit.map);
  if (themeId !== undefined && themeId !== ownThemeId) {
    if (areas.length > 0) addThemeIn(edit, themeId, areas);
    else applyTheme(edit, themeId);
  } else if (ownThemeId !== undefined) themeRegion(edit, region);
  else {
    const style = learnStyle(edit.map, areas.length > 0 ? { except: region } : {});
    if (style.layerIds.length === 0)
      throw new Error(`The map has no design to learn from. Give it --theme ${THEME_IDS.join('|')}.`);
    return dressRegion(edit, style, region).unknown;
  }
  return [];
}

function describeUnknown(cells: readonly Point[]): string {
  const places = cells.slice(0, PLACES_NAMED).map(({ x, y }) => `${x},${y}`);
  return `The map has no example for ${counted(cells.length, 'cell')}: ${places.join(' ')}${cells.length > PLACES_NAMED ? ' and more' : ''}`;
}

export const dress: Command = {
  name: 'dress',
  usage: 'IN OUT [--area X,Y,W,H]... [--theme NAME] [--json]',
  summary: "Draw the design from the physics, in the map's own style or in a theme.",
  details: [
    '  --area X,Y,W,H  Redraw only these tiles, as learnt from the rest. May be repeated. Default: the whole map.',
    `  --theme NAME    ${THEME_IDS.join(', ')}. Default: the map's theme, or else its own style.`,
    '  --json          Print {changedCells, unknown: [{x, y}], theme}.',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: {
        area: { type: 'string', multiple: true },
        theme: { type: 'string' },
        json: { type: 'boolean' },
      },
      allowPositionals: true,
    });
    if (positionals.length !== 2) throw new Error('"dress" takes two files: IN and OUT.');
    const themeId = THEME_IDS.find((id) => id === values.theme?.toLowerCase());
    if (values.theme !== undefined && themeId === undefined)
      throw new Error(`There is no theme "${values.theme}". The themes are ${THEME_IDS.join(', ')}.`);
    const [input, output] = positionals;
    const { map } = await readMapFile(input);
    const game = physicsGrid(map, 'game');
    if (!game) throw new Error(`Cannot dress ${input}: it has no game layer.`);
    const areas = (values.area ?? []).map((text) => areaWithin(gridRect(game), text));

    let unknown: readonly Point[] = [];
    const dressed = transact(map, (edit) => (unknown = draw(edit, gridRect(game), areas, themeId)));
    const [bytes, changedCells] = [writeMap(dressed), countChangedCells(map, dressed)];
    await writeWhole(output, bytes);
    if (values.json) printJson({ changedCells, unknown, theme: themeOf(dressed) ?? null });
    else
      printLines(
        ...(unknown.length > 0 ? [describeUnknown(unknown)] : []),
        `${output}: ${counted(changedCells, 'cell')} changed, ${describeBytes(bytes.length)}`,
      );
    return ExitCode.ok;
  },
};
