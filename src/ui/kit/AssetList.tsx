import type { ReactElement, ReactNode } from 'react';
import { ListBoxItem } from 'react-aria-components';
import { select } from '../../editor/tabs/layerSelection.ts';
import { layerLabel } from '../../model/labels.ts';
import { usersOf, type AssetId } from '../../model/references.ts';
import { TextButton } from './Buttons.tsx';
import { useTab } from './hooks.ts';
import { VirtualChoices } from './VirtualChoices.tsx';

export interface AssetRow<Id> {
  readonly id: Id;
  readonly name: string;
  /** Its size and the like. */
  readonly facts: string;
  readonly warning?: string;
  readonly picture: ReactNode;
}

interface AssetListProps<Id> {
  readonly label: string;
  readonly rows: readonly AssetRow<Id>[];
  readonly rowPx?: number;
  readonly selectedId: Id | null;
  readonly onSelect: (id: Id) => void;
  /** What to do next, for an empty list. */
  readonly emptyNote: string;
  readonly emptyAction?: ReactNode;
}

export function AssetList<Id extends AssetId>({
  label,
  rows,
  rowPx = 48,
  selectedId,
  onSelect,
  emptyNote,
  emptyAction,
}: AssetListProps<Id>): ReactElement {
  if (rows.length === 0)
    return (
      <div className="empty-note stack">
        <p>{emptyNote}</p>
        {emptyAction}
      </div>
    );
  return (
    <VirtualChoices
      items={rows}
      rowPx={rowPx}
      paddingPx={4}
      revealedIndex={rows.findIndex(({ id }) => id === selectedId)}
      className="asset-list"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={selectedId ? [selectedId] : []}
      onSelectionChange={([id]) => onSelect(id as Id)}
    >
      {({ name, facts, warning, picture }) => (
        <ListBoxItem className="asset-row choice" textValue={name || 'Unnamed'}>
          <span className="asset-picture">{picture}</span>
          <span className="grow asset-text">
            <span className="clip" title={name}>
              {name || 'Unnamed'}
            </span>
            <span className="soft clip">{facts}</span>
            {warning && <span className="asset-warning">{warning}</span>}
          </span>
        </ListBoxItem>
      )}
    </VirtualChoices>
  );
}

/** The layers that use an asset. A click selects one. */
export function AssetUsers({ id }: { readonly id: AssetId }): ReactElement {
  const users = useTab(({ map }) => usersOf(map, id)) ?? [];
  return (
    <div className="asset-users" role="group" aria-label="Used by">
      <span className="soft">{users.length > 0 ? 'Used by' : 'Nothing uses it.'}</span>
      {users.map((layer) => (
        <TextButton key={layer.id} tip="Select this layer" onPress={() => select(layer.id)}>
          {layerLabel(layer)}
        </TextButton>
      ))}
    </div>
  );
}
