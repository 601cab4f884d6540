import { useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { showProperties } from '../treeActions.ts';
import type { TreeId } from '../../../editor/tabs/tabs.ts';
import { isPhysicsLayer } from '../../../model/document.ts';
import { groupLabel, layerAssetName, layerLabel } from '../../../model/labels.ts';
import type { Point } from '../../../model/records.ts';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { layerIcon } from './layerIcons.ts';
import { AddMenu, RowMenu } from './LayerMenus.tsx';
import './layers.css';
import { TreeRow, rowElementId } from './TreeRow.tsx';
import { clickRow, pressTreeKey } from './treeInput.ts';
import { useRowInView } from './useRowInView.ts';
import { rowIdOf, selectUnlessSelected, useRowDrag } from './useRowDrag.ts';

/** Plain elements with a tree's roles and keys: React Aria's tree stalled the opening of a large map. */
export function LayerPanel(): ReactElement {
  const state = useTab(
    ({
      id,
      map: { header, groups, layers, images, sounds },
      selectedIds,
      collapsedIds,
      hiddenIds,
      soloId,
    }) => ({
      id,
      groupIds: header.groupIds,
      groups,
      layers,
      images,
      sounds,
      selectedIds,
      collapsedIds,
      hiddenIds,
      soloId,
    }),
  );
  const activeId = state?.selectedIds.at(-1);
  useRowInView(activeId, state);

  const [drop, dragHandlers] = useRowDrag();
  const [menuAt, setMenuAt] = useState<Point | null>(null);
  const rowState = (id: TreeId) => ({
    id,
    selected: state?.selectedIds.includes(id) === true,
    hidden: state?.hiddenIds.has(id) === true,
    solo: state?.soloId === id,
    dropSide: drop?.id === id ? drop.side : undefined,
  });
  const clickedId = (event: MouseEvent): TreeId | undefined =>
    (event.target as Element).closest('button') ? undefined : rowIdOf(event);
  const onClick = (event: MouseEvent): void => {
    const id = clickedId(event);
    if (id) clickRow(id, event);
  };
  const onContextMenu = (event: MouseEvent): void => {
    const id = rowIdOf(event);
    event.preventDefault();
    if (id) selectUnlessSelected(id);
    setMenuAt({ x: event.clientX, y: event.clientY });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    if (pressTreeKey(event)) event.preventDefault();
  };
  return (
    <>
      <header className="panel-header">
        <AddMenu />
        {['layer.duplicate', 'layer.moveUp', 'layer.moveDown', 'layer.delete'].map((id) => (
          <CommandButton key={id} id={id} />
        ))}
      </header>
      <div
        className="layer-tree"
        role="treegrid"
        aria-label="Groups and layers"
        aria-multiselectable
        tabIndex={0}
        aria-activedescendant={activeId && rowElementId(activeId)}
        onClick={onClick}
        onDoubleClick={(event) => clickedId(event) && showProperties()}
        onContextMenu={onContextMenu}
        onKeyDown={onKeyDown}
        {...dragHandlers}
      >
        {state?.groupIds.flatMap((groupId, position) => {
          const group = state.groups.get(groupId);
          if (!group) return [];
          const expanded = !state.collapsedIds.has(groupId);
          const layers = expanded ? group.layerIds.flatMap((id) => state.layers.get(id) ?? []) : [];
          return [
            <TreeRow
              key={groupId}
              {...rowState(groupId)}
              label={groupLabel(group, position)}
              expanded={expanded}
            />,
            ...layers.map((layer) => (
              <TreeRow
                key={layer.id}
                {...rowState(layer.id)}
                label={layerLabel(layer)}
                note={layerAssetName(state, layer)}
                icon={layerIcon(layer)}
                isPhysics={isPhysicsLayer(layer)}
              />
            )),
          ];
        })}
      </div>
      {menuAt && <RowMenu atScreen={menuAt} onClose={() => setMenuAt(null)} />}
    </>
  );
}
