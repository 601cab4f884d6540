import { themeOf } from '../../edit/dress/themes/index.ts';
import { allWith, type Command } from '../../editor/commands/command.ts';
import { activeTab, requireTab, restingMap, type MapTab } from '../../editor/tabs/tabs.ts';
import { physicsLayer } from '../../model/document.ts';
import { EMPTY_REGION } from '../../model/region.ts';
import { dressChoices, exampleOf, isFollowing, setExample, setFollowing } from './dressChoices.ts';
import { dressSelection, selectedPlace } from './dressPlace.ts';
import { clearMarks, markStore, unknownRegion } from './unknownCells.ts';

const hasGameLayer = (tab: MapTab): boolean => physicsLayer(tab.map, 'game') !== undefined;
const hasPlace = (tab: MapTab): boolean => tab.selectedTiles.size > 0 && hasGameLayer(tab);

export const dressCommands: readonly Command[] = allWith(
  { menu: ['Map', 'Dress>'], stores: [dressChoices, markStore] },
  [
    {
      id: 'dress.follow',
      title: 'Design follows',
      keys: ['Alt+Shift+F'],
      enabled: hasGameLayer,
      checked() {
        const tab = activeTab();
        return tab !== null && isFollowing(tab);
      },
      run: () => setFollowing(requireTab(), !isFollowing(requireTab())),
    },
    {
      id: 'dress.selection',
      title: 'Dress the selection…',
      keys: ['Alt+Shift+D'],
      enabled: hasPlace,
      run: dressSelection,
    },
    {
      id: 'dress.learnFromSelection',
      menuGroup: 'learn',
      title: 'Learn from the selection',
      enabled: (tab) => hasPlace(tab) && themeOf(tab.map) === undefined,
      run: () => setExample(requireTab(), selectedPlace(requireTab())),
    },
    {
      id: 'dress.learnFromMap',
      menuGroup: 'learn',
      title: 'Learn from the whole map',
      enabled: (tab) => exampleOf(tab).size > 0,
      run: () => setExample(requireTab(), EMPTY_REGION),
    },
    {
      id: 'dress.clearMarks',
      menuGroup: 'learn',
      title: 'Clear the marks of cells without an example',
      enabled: (tab) => unknownRegion(tab, restingMap(tab)).size > 0,
      run: () => clearMarks(requireTab()),
    },
  ],
);
