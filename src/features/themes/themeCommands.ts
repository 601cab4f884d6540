import { THEMES, prepareTheme, removeTheme, themeInputs, themeOf } from '../../edit/dress/themes/index.ts';
import type { Command } from '../../editor/commands/command.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { activeTab } from '../../editor/tabs/tabs.ts';
import { inSlices } from '../../editor/shell/slices.ts';
import { applyLongEdit } from '../../editor/tabs/longEdit.ts';

function activeThemeId(): string | undefined {
  const tab = activeTab();
  return tab ? themeOf(tab.map) : undefined;
}

export const themeCommands: readonly Command[] = [
  {
    id: 'file.newFromTemplate',
    title: 'New from a template…',
    icon: 'map',
    menu: ['File', 'new'],
    withoutMap: true,
    run: () => openDialog('templates'),
  },
  ...THEMES.map(({ id, title }): Command => ({
    id: `theme.${id}`,
    title: `${title} theme`,
    menu: ['Map', 'Theme>'],
    checked: () => activeThemeId() === id,
    run: () =>
      applyLongEdit(`${title} theme`, (map, controls) => inSlices(prepareTheme(map, id), controls), {
        reads: themeInputs,
      }),
  })),
  {
    id: 'theme.remove',
    menuGroup: 'remove',
    title: 'Remove the theme',
    menu: ['Map', 'Theme>'],
    enabled: ({ map }) => themeOf(map) !== undefined,
    // As a long edit, it comes after a theme that is still being drawn.
    run: () => applyLongEdit('Remove the theme', async () => removeTheme, { reads: () => [] }),
  },
];
