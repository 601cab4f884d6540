import { useEffect, useRef, type ReactElement } from 'react';
import { Tree, TreeItem, TreeItemContent, type Selection } from 'react-aria-components';
import { select } from '../../editor/layerSelection.ts';
import { requireTab, updateTab, type TreeId } from '../../editor/tabs.ts';
import { isPhysicsLayer } from '../../model/document.ts';
import { groupLabel, layerAssetName, layerLabel } from '../../model/labels.ts';
import { useTab } from '../kit/hooks.ts';
import { layerIcon } from './layerIcons.ts';
import './layers.css';
import { TreeRow } from './TreeRow.tsx';

function changeSelection(keys: Selection): void {
  const { map, selectedIds } = requireTab();
  const ids = keys === 'all' ? [...map.layers.keys()] : ([...keys] as TreeId[]);
  // What was added last becomes the active layer.
  select(...selectedIds.filter((id) => ids.includes(id)), ...ids.filter((id) => !selectedIds.includes(id)));
}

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
  const activeId = state?.selectedIds.at(-1);
  useEffect(() => {
    // The tree builds its rows after this component has rendered.
    const frame = requestAnimationFrame(() =>
      tree.current?.querySelector(`[data-key="${activeId}"]`)?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [activeId, state?.id]);
  if (!state) return null;

  const { groupIds, groups, layers, selectedIds, collapsedIds } = state;
  return (
    <>
      <header className="panel-header">
        <h2 className="grow">Layers</h2>
      </header>
      <Tree
        key={state.id}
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
                <TreeRow id={group.id} label={groupLabel(group, position)} />
              </TreeItemContent>
              {group.layerIds
                .flatMap((id) => layers.get(id) ?? [])
                .map((layer) => (
                  <TreeItem key={layer.id} id={layer.id} className="tree-item" textValue={layerLabel(layer)}>
                    <TreeItemContent>
                      <TreeRow
                        id={layer.id}
                        label={layerLabel(layer)}
                        note={layerAssetName(state, layer)}
                        icon={layerIcon(layer)}
                        isPhysics={isPhysicsLayer(layer)}
                      />
                    </TreeItemContent>
                  </TreeItem>
                ))}
            </TreeItem>
          ))}
      </Tree>
    </>
  );
}
