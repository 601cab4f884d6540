import { useEffect, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import type { TreeId } from '../../editor/tabs.ts';
import { isPhysicsLayer } from '../../model/document.ts';
import { groupLabel, layerAssetName, layerLabel } from '../../model/labels.ts';
import { useTab } from '../kit/hooks.ts';
import { layerIcon } from './layerIcons.ts';
import './layers.css';
import { TreeRow, rowElementId } from './TreeRow.tsx';
import { clickRow, pressTreeKey } from './treeInput.ts';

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
  useEffect(() => {
    if (activeId) document.getElementById(rowElementId(activeId))?.scrollIntoView({ block: 'nearest' });
  }, [activeId, state?.id]);

  const rowState = (id: TreeId) => ({
    id,
    selected: state?.selectedIds.includes(id) === true,
    hidden: state?.hiddenIds.has(id) === true,
    solo: state?.soloId === id,
  });
  const onClick = (event: MouseEvent): void => {
    const id = (event.target as Element).closest<HTMLElement>('[data-id]')?.dataset.id;
    if (id && !(event.target as Element).closest('button')) clickRow(id as TreeId, event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target === event.currentTarget && pressTreeKey(event)) event.preventDefault();
  };
  return (
    <>
      <header className="panel-header">
        <h2 className="grow">Layers</h2>
      </header>
      <div
        className="layer-tree"
        role="treegrid"
        aria-label="Groups and layers"
        aria-multiselectable
        tabIndex={0}
        aria-activedescendant={activeId && rowElementId(activeId)}
        onClick={onClick}
        onKeyDown={onKeyDown}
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
    </>
  );
}
