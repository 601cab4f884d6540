import type { Feature } from '../../editor/feature.ts';
import { hasSelectedTiles } from '../tiles/tileSelection.ts';
import { connectPartLibrary } from './browser.ts';
import { importParts, keepSelection, showLibrary } from './partActions.ts';
import { LibraryPanel } from './ui/LibraryPanel.tsx';

declare module '../../editor/shell/panels.ts' {
  interface ContentsTabs {
    parts: unknown;
  }
}

/** Parts that the browser keeps for use in any map. */
export const partLibrary: Feature = {
  id: 'partLibrary',
  manual: { 'parts#the-library': ['panel:parts'] },
  commands: [
    {
      id: 'parts.keep',
      title: 'Keep the selection as a part',
      menu: ['Edit', 'parts'],
      layerType: 'tiles',
      enabled: hasSelectedTiles,
      run: keepSelection,
    },
    { id: 'parts.show', title: 'Library of parts', menu: ['Edit', 'parts'], run: showLibrary },
    { id: 'parts.import', title: 'Import maps as parts…', icon: 'import', run: importParts },
  ],
  contents: { id: 'parts', title: 'Parts', Content: LibraryPanel },
  connect: connectPartLibrary,
};
