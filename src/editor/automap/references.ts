import { createStore } from 'zustand/vanilla';
import type { LayerId } from '../../model/ids.ts';
import { activeTab } from '../tabs.ts';

/** What the first run can read, in DDNet's order. The values are game tile ids. */
export const REFERENCES: readonly { readonly value: number | undefined; readonly label: string }[] = [
  { value: undefined, label: 'This layer' },
  { value: 0, label: 'Game layer' },
  { value: 1, label: 'Hookable' },
  { value: 2, label: 'Death' },
  { value: 3, label: 'Unhookable' },
  { value: 9, label: 'Freeze' },
  { value: 11, label: 'Unfreeze' },
  { value: 12, label: 'Deep freeze' },
  { value: 13, label: 'Deep unfreeze' },
  { value: 144, label: 'Live freeze' },
  { value: 145, label: 'Live unfreeze' },
];

/** The map format has no place for the reference, so it lasts while the map is open. */
export const referenceStore = createStore<Record<string, number | undefined>>(() => ({}));

const keyOf = (layerId: LayerId): string => `${activeTab()?.id} ${layerId}`;

export function referenceOf(layerId: LayerId): number | undefined {
  return referenceStore.getState()[keyOf(layerId)];
}

export function setReference(layerId: LayerId, referenceId: number | undefined): void {
  referenceStore.setState({ [keyOf(layerId)]: referenceId });
}
