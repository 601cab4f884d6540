import { gridOf, physicsGrid, type MapContent, type MapDocument } from '../../../model/document.ts';
import type { LayerId } from '../../../model/ids.ts';
import { rectRegion, type Region } from '../../../model/region.ts';
import { gridRect } from '../../../model/tileGrid.ts';
import { Transaction, type Operation } from '../../transaction.ts';
import { LOOKS } from './looks.ts';
import { influenced, redrawTheme } from './redraw.ts';
import { THEMED_KINDS, Terrain } from './terrain.ts';
import type { Theme } from './theme.ts';
import { addThemeLayers, removeThemeLayers, roleLayers } from './themeLayers.ts';
import { asPart, atOnce, type Steps } from '../../../model/steps.ts';

export const THEMES: readonly Pick<Theme, 'id' | 'title'>[] = LOOKS.map(({ id, title }) => ({ id, title }));

const lookOf = (map: MapContent): Theme | undefined =>
  LOOKS.find((theme) => roleLayers(map, theme).length > 0);

/** The theme whose layers the map has. They are known by their names, so this outlasts saving. */
export function themeOf(map: MapContent): string | undefined {
  return lookOf(map)?.id;
}

/** The tile layers that the map's theme draws. */
export function themeLayerIds(map: MapContent): LayerId[] {
  return LOOKS.flatMap((theme) => roleLayers(map, theme).map(([, id]) => id));
}

export function removeTheme(edit: Transaction): void {
  edit.settle();
  for (const theme of LOOKS) if (roleLayers(edit.map, theme).length > 0) removeThemeLayers(edit, theme);
}

function layOut(edit: Transaction, id: string): Theme {
  const theme = LOOKS.find((each) => each.id === id);
  if (!theme)
    throw new Error(`There is no theme "${id}". The themes are ${LOOKS.map((each) => each.id).join(', ')}.`);
  removeTheme(edit);
  addThemeLayers(edit, theme);
  return theme;
}

/** Works out the whole map's tiles in a theme, and gives the operation that puts them in. It reads only `themeInputs`. */
export function* prepareTheme(map: MapDocument, id: string): Steps<Operation> {
  const trial = new Transaction(map);
  const theme = layOut(trial, id);
  yield 0;
  yield* redrawTheme(trial, theme, rectRegion(gridRect(new Terrain(trial.map))));
  const drawn = trial.settle();
  const grids = roleLayers(drawn, theme).map(([, layerId]) => gridOf(drawn, layerId));
  return (edit) => {
    layOut(edit, id);
    roleLayers(edit.map, theme).forEach(([, layerId], at) => edit.setGrid(layerId, grids[at]));
  };
}

export const themeInputs = (map: MapContent): unknown[] => THEMED_KINDS.map((kind) => physicsGrid(map, kind));

/** Dresses the whole map, in place of the theme that it had. */
export function applyTheme(edit: Transaction, id: string): void {
  atOnce(prepareTheme(edit.settle(), id))(edit);
}

/** Redraws the theme there. A tree or a large plate that crosses the region's edge is placed or removed whole. */
export function* themeInSteps(edit: Transaction, region: Region): Steps {
  const theme = lookOf(edit.map);
  if (theme) yield* redrawTheme(edit, theme, region);
}

export function themeRegion(edit: Transaction, region: Region): void {
  atOnce(themeInSteps(edit, region));
}

/** Redraws the theme wherever the physics of two versions of the map differ. */
export function* followThemeInSteps(edit: Transaction, before: MapContent, after: MapContent): Steps {
  const theme = lookOf(edit.map);
  if (!theme) return;
  const region = yield* asPart(influenced(before, after), 0, 2);
  yield* asPart(redrawTheme(edit, theme, region), 1, 2);
}

/** Redraws the theme wherever the physics differ from those of `before`. */
export function followTheme(edit: Transaction, before: MapContent): void {
  atOnce(followThemeInSteps(edit, before, edit.settle()));
}
