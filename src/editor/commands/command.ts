import type { Layer } from '../../model/records.ts';
import { contributions } from '../shell/contributions.ts';
import type { IconName } from '../shell/iconNames.ts';
import { preferenceStore, togglePreference, type Switchable } from '../shell/preferences.ts';
import type { MapTab } from '../tabs/tabs.ts';
import type { Watchable } from '../shell/watchable.ts';

export const MENUS = ['File', 'Edit', 'View', 'Map', 'Layer', 'Art', 'Tools', 'Help'] as const;
export type MenuName = (typeof MENUS)[number];

export interface Command {
  readonly id: string;
  readonly title: string;
  /** What the menus and the palette call it instead, where that depends on what it would act on. */
  titleNow?(): string | undefined;
  readonly icon?: IconName;
  /** Default keys, such as `Mod+Shift+Z`. `Mod` is Ctrl, or Cmd on a Mac. */
  readonly keys?: readonly string[];
  /** The menu, and the section that `menus.ts` places in it. A section that ends in `>` is a submenu of that name. */
  readonly menu?: readonly [menu: MenuName, section: string];
  /** In a submenu, commands with the same word here stand together between two lines. */
  readonly menuGroup?: string;
  /** Listed in the canvas's menu while it is available. `canvasMenuPlace` gives the tile that was clicked. */
  readonly atPlace?: boolean;
  /** Available only on this type of layer. Commands for different types may share a key. */
  readonly layerType?: Layer['type'];
  /** Available even when no map is open. */
  readonly withoutMap?: boolean;
  /** Available in the embedded viewer too, where the map is read-only. */
  readonly inViewer?: boolean;
  /** Its keys work in a text field too, if they type nothing there. */
  readonly whileTyping?: boolean;
  /** The same, but only while the field holds nothing that is still to be entered. */
  readonly onceEntered?: boolean;
  /** Its keys work in a dialog or a menu too, and leave the focus where it is. */
  readonly overDialogs?: boolean;
  /**
   * Marks a key of the game. It applies only while this holds, and then wins over the editor's keys, so the two may
   * be the same. It may be a mouse button or a turn of the wheel.
   */
  readonly whilePlaying?: () => boolean;
  /** While it is available it takes its keys from the other commands that have them, so they may be the same. */
  readonly borrowsKeys?: boolean;
  enabled?(tab: MapTab): boolean;
  checked?(): boolean;
  /** Stores that `enabled` and `checked` read, besides the tabs, the preferences and those of the tools. */
  readonly stores?: readonly Watchable[];
  run(): unknown;
  /** What its key does instead of `run`: starts something, and returns what ends it when the key comes up. */
  hold?(): () => void;
}

export const commands = contributions<Command>();

/** The same commands, each also with these fields unless it has its own. */
export function allWith(shared: Partial<Command>, listed: readonly Command[]): Command[] {
  return listed.map((command) => ({ ...shared, ...command }));
}

/** The parts of a command that switches a preference on and off. */
export function preferenceSwitch(name: Switchable): Pick<Command, 'checked' | 'run'> {
  return { checked: () => preferenceStore.getState()[name], run: () => togglePreference(name) };
}
