import type { Layer, Point } from '../../model/records.ts';
import { contributions } from '../shell/contributions.ts';
import type { IconName } from '../shell/iconNames.ts';
import type { Watchable } from '../shell/watchable.ts';
import type { MapTab } from '../tabs/tabs.ts';
import type { OverlayPainter } from '../view/overlayPainter.ts';

export type PointerButton = 'primary' | 'middle' | 'secondary' | 'finger';

export interface PointerSample {
  /** CSS pixels from the canvas's top-left corner. */
  readonly screen: Point;
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or Cmd on a Mac. */
  readonly mod: boolean;
}

/** A sample placed in the active layer's group. */
export interface ToolInput extends PointerSample {
  readonly world: Point;
  readonly tile: Point;
}

/** What a tool does between a press and its release. */
export interface Drag {
  move(input: ToolInput): void;
  release(input: ToolInput): void;
  /** Must leave the map as it was before the press. */
  cancel(): void;
  draw?(painter: OverlayPainter): void;
  readonly cursor?: string;
}

export interface Tool {
  readonly id: string;
  readonly title: string;
  readonly icon: IconName;
  readonly keys: readonly string[];
  /** The type of layer that it works on; without one, any. */
  readonly layerType?: Layer['type'];
  /** With false it is found in the menu and by its key, and is on the toolbar only while it is in use. */
  readonly hasButton?: boolean;
  /** The menu groups tools by the type of layer, unless this gives another word. */
  readonly menuGroup?: string;
  /** Whether it edits physics whichever layer is selected, so that they show at full strength. */
  readonly editsPhysics?: boolean;
  /** Whether it paints with the brush. */
  readonly usesBrush?: boolean;
  /** One line for the status bar on what the pointer does now. `{command.id}` stands for that command's key. */
  hint(tab: MapTab): string;
  cursor?(input: ToolInput, tab: MapTab): string;
  /** Stores that it reads, besides the tabs and preferences. */
  readonly stores?: readonly Watchable[];
  /** Whether it has nothing to edit with yet. One finger then pans. */
  isEmptyHanded?(tab: MapTab): boolean;
  press(input: ToolInput, tab: MapTab): Drag | null;
  /** Shows a preview. Called when the pointer enters another tile or anything else changes. */
  hover?(input: ToolInput, tab: MapTab): void;
  /** Marks to show while nothing is dragged. The input is null when the pointer is off the map. */
  draw?(painter: OverlayPainter, input: ToolInput | null, tab: MapTab): void;
  /** Returns whether it had something to do. If not, the canvas's menu opens. */
  secondaryClick?(input: ToolInput, tab: MapTab): boolean;
}

/** Something that the pointer does whatever the tool. */
export interface PointerShortcut {
  /** Returns whether it took the press. */
  press?(input: ToolInput, button: PointerButton, tab: MapTab): boolean;
  /** A notch of the wheel with Shift held; 1 is away from the person. */
  shiftWheel?(step: number, modifiers: Pick<PointerSample, 'alt' | 'mod'>): void;
}

export const pointerShortcuts = contributions<PointerShortcut>();
