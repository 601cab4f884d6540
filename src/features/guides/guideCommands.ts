import { allWith, preferenceSwitch, type Command } from '../../editor/commands/command.ts';
import { LARGEST_GRID_FACTOR, preferenceStore } from '../../editor/shell/preferences.ts';

function gridFactorCommand(id: string, title: string, step: number): Command {
  const next = (): number => preferenceStore.getState().gridFactor + step;
  return {
    id,
    title,
    menu: ['View', 'Grid and ids>'],
    enabled: () => next() >= 1 && next() <= LARGEST_GRID_FACTOR,
    run: () => preferenceStore.setState({ gridFactor: next(), showGrid: true }),
  };
}

export const guideCommands: readonly Command[] = allWith({ inViewer: true }, [
  {
    id: 'view.grid',
    title: 'Grid',
    icon: 'grid',
    keys: ['Mod+G'],
    menu: ['View', 'Grid and ids>'],
    ...preferenceSwitch('showGrid'),
  },
  gridFactorCommand('view.widerGrid', 'Wider grid', 1),
  gridFactorCommand('view.finerGrid', 'Finer grid', -1),
  {
    id: 'view.tileIds',
    menuGroup: 'ids',
    title: 'Tile ids',
    icon: 'hash',
    keys: ['Mod+I'],
    menu: ['View', 'Grid and ids>'],
    ...preferenceSwitch('showTileIds'),
  },
  {
    id: 'view.hexTileIds',
    menuGroup: 'ids',
    title: 'Tile ids in hexadecimal',
    keys: ['Alt+I'],
    menu: ['View', 'Grid and ids>'],
    ...preferenceSwitch('hexTileIds'),
  },
  {
    id: 'view.proof',
    title: 'Proof frames',
    icon: 'proof',
    keys: ['Shift+P'],
    menu: ['View', 'guides'],
    ...preferenceSwitch('showProof'),
  },
  { id: 'view.menuProof', title: 'Menu proof', menu: ['View', 'guides'], ...preferenceSwitch('menuProof') },
  {
    id: 'view.minimap',
    title: 'Minimap',
    icon: 'map',
    keys: ['Shift+M'],
    menu: ['View', 'guides'],
    ...preferenceSwitch('showMinimap'),
  },
]);
