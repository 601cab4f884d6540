import { expect, test } from 'vitest';
import '../../testing/editorDriver.ts';
import { MENUS, commands } from './command.ts';
import { isSubmenu, menuGroups, type MenuRow } from './menus.ts';

/** Twenty rows and five lines take 535 pixels, which a window of 1024×640 has below the menu bar. */
const MOST_ROWS = 20;
const MOST_GROUPS = 6;
/** As many as the eye takes in at once. */
const MOST_ROWS_IN_A_GROUP = 7;

const everyMenu = MENUS.flatMap((name): [string, readonly (readonly MenuRow[])[]][] => [
  [name, menuGroups(name)],
  ...menuGroups(name)
    .flat()
    .filter(isSubmenu)
    .map(({ title, groups }): [string, typeof groups] => [`${name} › ${title}`, groups]),
]);

test.each(everyMenu)('%s is short enough to scan', (_path, groups) => {
  expect(groups.flat().length).toBeGreaterThan(1);
  expect(groups.flat().length).toBeLessThanOrEqual(MOST_ROWS);
  expect(groups.length).toBeLessThanOrEqual(MOST_GROUPS);
  expect(Math.max(...groups.map((rows) => rows.length))).toBeLessThanOrEqual(MOST_ROWS_IN_A_GROUP);
});

test('a command that names a menu is listed exactly once', () => {
  const listed = everyMenu.flatMap(([, groups]) =>
    groups.flat().flatMap((row) => (isSubmenu(row) ? [] : row.id)),
  );
  const expected = commands.all().flatMap(({ id, menu }) => (menu ? id : []));
  expect(listed.sort()).toEqual(expected.sort());
});
