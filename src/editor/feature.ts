import { clipboardKinds, type ClipboardKind } from './clipboard/clipboardKind.ts';
import { MENUS, commands, type Command } from './commands/command.ts';
import { drawerCommand } from './commands/panelCommands.ts';
import { toolCommand } from './commands/toolCommands.ts';
import { fileTakers, type FileTaker } from './files/fileTaker.ts';
import { fileOpenedListeners } from './files/mapFiles.ts';
import { fileOpeners, type FileOpener } from './files/openFile.ts';
import { backOuts } from './input/modes.ts';
import { pointerShortcuts, type PointerShortcut, type Tool } from './input/tool.ts';
import { tools } from './input/tools.ts';
import { featureDialogs, type DialogComponents } from './shell/dialogs.ts';
import {
  contentsTabs,
  drawerTabs,
  type ContentsTabId,
  type DrawerTab,
  type PanelTab,
} from './shell/panels.ts';
import { subjects, type Subjects } from './shell/subjects.ts';
import { followUps, type FollowUp } from './tabs/followUps.ts';
import type { MapTab } from './tabs/tabs.ts';
import { overlays, type Overlay } from './view/overlay.ts';
import { screenParts, type ScreenPart } from './view/slots.ts';

/** One thing that a mapper would name. Where several features add to one list, it is in their order. */
export interface Feature {
  readonly id: string;
  /** Where F1 opens the manual for each of its dialogs, panels and tools. */
  readonly manual?: Subjects;
  readonly commands?: readonly Command[];
  /** Each gets a command, `tool.ID`. */
  readonly tools?: readonly Tool[];
  readonly pointerShortcuts?: readonly PointerShortcut[];
  readonly overlays?: readonly Overlay[];
  readonly followUps?: readonly FollowUp[];
  readonly fileTakers?: readonly FileTaker[];
  readonly fileOpeners?: readonly FileOpener[];
  readonly clipboardKinds?: readonly ClipboardKind[];
  readonly dialogs?: DialogComponents;
  /** It gets a command, `panel.ID`. */
  readonly drawer?: DrawerTab;
  /** A tab of the left panel. */
  readonly contents?: PanelTab<ContentsTabId>;
  readonly parts?: readonly ScreenPart[];
  /** For Escape: drops one thing and returns whether there was one. The last feature is asked first. */
  readonly backOut?: () => boolean;
  /** Called after the first frame of a map that was read from a file. */
  readonly onFileOpened?: (tab: MapTab) => void;
  /** Connects it to the browser and the workers. Unit tests leave this out and provide their own services. */
  readonly connect?: () => void;
  /** Begins whatever it watches or remembers. Maps may be open already. */
  readonly start?: () => void;
}

const menuRank = ({ menu }: Command): number => (menu ? MENUS.indexOf(menu[0]) : MENUS.length);

function provideContributions(features: readonly Feature[]): void {
  const gather = <Item>(pick: (feature: Feature) => Item | readonly Item[] | undefined): Item[] =>
    features.flatMap((feature) => pick(feature) ?? []);
  tools.provide(gather((each) => each.tools).sort((a, b) => Number(!a.layerType) - Number(!b.layerType)));
  drawerTabs.provide(gather((each) => each.drawer).sort((a, b) => a.rank - b.rank));
  commands.provide(
    [
      ...gather((each) => each.commands),
      ...tools.all().map(toolCommand),
      ...drawerTabs.all().map(drawerCommand),
    ].sort((a, b) => menuRank(a) - menuRank(b)),
  );
  overlays.provide(
    gather((each) => each.overlays).sort((a, b) => Number(!a.isBackdrop) - Number(!b.isBackdrop)),
  );
  pointerShortcuts.provide(gather((each) => each.pointerShortcuts));
  followUps.provide(gather((each) => each.followUps));
  fileTakers.provide(gather((each) => each.fileTakers));
  fileOpeners.provide(gather((each) => each.fileOpeners));
  fileOpenedListeners.provide(gather((each) => each.onFileOpened));
  clipboardKinds.provide(gather((each) => each.clipboardKinds));
  featureDialogs.provide(gather((each) => each.dialogs));
  contentsTabs.provide(gather((each) => each.contents));
  screenParts.provide(gather((each) => each.parts));
  subjects.provide(features.map((each) => each.manual ?? {}));
  backOuts.provide(gather((each) => each.backOut).reverse());
}

const started = new Set<Feature>();

/** Makes these the editor's features, and starts those that have not been started. */
export function installFeatures(features: readonly Feature[]): void {
  provideContributions(features);
  for (const feature of features.filter((each) => !started.has(each))) {
    started.add(feature);
    feature.connect?.();
    feature.start?.();
  }
}
