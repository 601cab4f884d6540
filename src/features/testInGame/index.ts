import type { Feature } from '../../editor/feature.ts';
import { connectBridge } from './browser.ts';
import { gameCommands } from './gameCommands.ts';
import { NeedsServeDialog, TestServerDialog } from './ui/TestDialogs.tsx';
import { TestInGameButton } from './ui/TestInGameButton.tsx';

const dialogs = { testNeedsServe: NeedsServeDialog, testServer: TestServerDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** A real server that plays the map being edited, and watching a server. */
export const testInGame: Feature = {
  id: 'testInGame',
  manual: { 'servers#test-in-game': ['dialog:testNeedsServe', 'dialog:testServer'] },
  commands: gameCommands,
  parts: [{ slot: 'topBar', Content: TestInGameButton }],
  connect: connectBridge,
  dialogs,
};
