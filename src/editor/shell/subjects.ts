import { createStore } from 'zustand/vanilla';
import type { Layer, PhysicsKind } from '../../model/records.ts';
import { contributions } from './contributions.ts';
import type { DialogId } from './dialogs.ts';
import type { ContentsTabId, DrawerId } from './panels.ts';

/**
 * Something that a person may want help with. A mode goes by the id of its tool. A part of the screen says which panel
 * or section it is in the attribute `data-subject`.
 */
export type Subject =
  | `dialog:${DialogId}`
  | `panel:${DrawerId | ContentsTabId | 'properties'}`
  | `section:${string}`
  | `tool:${string}`
  | `layer:${Layer['type'] | PhysicsKind}`;

/** By the place in the manual that describes them: the name of a page in docs/, with or without `#heading`. */
export type Subjects = Readonly<Record<string, readonly Subject[]>>;

export const subjects = contributions<Subjects>();

/** The section that a command last brought up without moving the focus to it. */
export const raisedSubjectStore = createStore<{ subject: Subject | null }>(() => ({ subject: null }));
