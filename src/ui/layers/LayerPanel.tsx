import { useDeferredValue, useEffect, useRef, type ReactElement } from 'react';
import {
  ListLayout,
  Tree,
  TreeItem,
  TreeItemContent,
  Virtualizer,
  type Selection,
  type TreeItemContentRenderProps,
} from 'react-aria-components';
import { select } from '../../editor/layerSelection.ts';
import { activeTab, requireTab, updateTab, type TreeId } from '../../editor/tabs.ts';
import { groupsInOrder, isPhysicsLayer } from '../../model/document.ts';
import { groupLabel, layerAssetName, layerLabel } from '../../model/labels.ts';
import { useTab } from '../kit/hooks.ts';
import { layerIcon } from './layerIcons.ts';
import './layers.css';
import { TreeRow } from './TreeRow.tsx';

const LAYOUT = { rowHeight: 25, padding: 4 };

/** Goes by position, since a row out of view has no element. */
function revealRow(tree: HTMLElement, id: TreeId | undefined): void {
  const tab = activeTab();
  if (!tab) return;
  const index = groupsInOrder(tab.map)
    .flatMap((group) => [group.id, ...(tab.collapsedIds.has(group.id) ? [] : group.layerIds)])
    .findIndex((rowId) => rowId === id);
  if (index < 0) return;
  const top = index * LAYOUT.rowHeight;
  const bottom = top + LAYOUT.rowHeight + 2 * LAYOUT.padding;
  tree.scrollTop = Math.min(top, Math.max(tree.scrollTop, bottom - tree.clientHeight));
}

function changeSelection(keys: Selection): void {
  const { map, selectedIds } = requireTab();
  const ids = keys === 'all' ? [...map.layers.keys()] : ([...keys] as TreeId[]);
  // What was added last becomes the active layer.
  select(...selectedIds.filter((id) => ids.includes(id)), ...ids.filter((id) => !selectedIds.includes(id)));
}

const isAttended = (row: TreeItemContentRenderProps): boolean =>
  row.isHovered || row.isFocused || row.isSelected;

export function LayerPanel(): ReactElement | null {
  const state = useTab(
    ({ id, map: { header, groups, layers, images, sounds }, selectedIds, collapsedIds }) => ({
      id,
      groupIds: header.groupIds,
      groups,
      layers,
      images,
      sounds,
      selectedIds,
      collapsedIds,
    }),
  );
  const tree = useRef<HTMLDivElement>(null);
  // The rows follow in a task of their own, so the map's images are asked for first.
  const listedTabId = useDeferredValue(state?.id);
  const activeId = state?.selectedIds.at(-1);
  useEffect(() => {
    // The tree builds its rows after this component has rendered.
    const frame = requestAnimationFrame(() => tree.current && revealRow(tree.current, activeId));
    return () => cancelAnimationFrame(frame);
  }, [activeId, listedTabId]);
  if (!state) return null;

  const { groupIds, groups, layers, selectedIds, collapsedIds } = state;
  return (
    <>
      <header className="panel-header">
        <h2 className="grow">Layers</h2>
      </header>
      {listedTabId === state.id && (
        <Virtualizer key={state.id} layout={ListLayout} layoutOptions={LAYOUT}>
          <Tree
            ref={tree}
            className="layer-tree"
            aria-label="Groups and layers"
            selectionMode="multiple"
            selectionBehavior="replace"
            disallowEmptySelection
            selectedKeys={selectedIds}
            onSelectionChange={changeSelection}
            expandedKeys={groupIds.filter((id) => !collapsedIds.has(id))}
            onExpandedChange={(keys) =>
              updateTab({ collapsedIds: new Set(groupIds.filter((id) => !keys.has(id))) })
            }
          >
            {groupIds
              .flatMap((id) => groups.get(id) ?? [])
              .map((group, position) => (
                <TreeItem
                  key={group.id}
                  id={group.id}
                  className="tree-item"
                  textValue={groupLabel(group, position)}
                >
                  <TreeItemContent>
                    {(row) => (
                      <TreeRow
                        id={group.id}
                        label={groupLabel(group, position)}
                        isAttended={isAttended(row)}
                      />
                    )}
                  </TreeItemContent>
                  {group.layerIds
                    .flatMap((id) => layers.get(id) ?? [])
                    .map((layer) => (
                      <TreeItem
                        key={layer.id}
                        id={layer.id}
                        className="tree-item"
                        textValue={layerLabel(layer)}
                      >
                        <TreeItemContent>
                          {(row) => (
                            <TreeRow
                              isAttended={isAttended(row)}
                              id={layer.id}
                              label={layerLabel(layer)}
                              note={layerAssetName(state, layer)}
                              icon={layerIcon(layer)}
                              isPhysics={isPhysicsLayer(layer)}
                            />
                          )}
                        </TreeItemContent>
                      </TreeItem>
                    ))}
                </TreeItem>
              ))}
          </Tree>
        </Virtualizer>
      )}
    </>
  );
}
