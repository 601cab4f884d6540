import { useEffect, useLayoutEffect, useRef } from 'react';
import type { MapTab, TreeId } from '../../../editor/tabs/tabs.ts';
import { rowElementId } from './TreeRow.tsx';

interface Tree {
  readonly id: MapTab['id'];
  readonly groupIds: MapTab['map']['header']['groupIds'];
  readonly groups: MapTab['map']['groups'];
}

const rowOf = (id: TreeId | undefined): HTMLElement | null =>
  id ? document.getElementById(rowElementId(id)) : null;

/** Shows a row when it is selected, and follows it when an edit moves it, unless the person has scrolled away. */
export function useRowInView(rowId: TreeId | undefined, tree: Tree | null | undefined): void {
  const wasInView = useRef(false);
  useEffect(() => {
    rowOf(rowId)?.scrollIntoView({ block: 'nearest' });
  }, [rowId, tree?.id]);
  useLayoutEffect(() => {
    const row = rowOf(rowId);
    if (!row) return undefined;
    if (wasInView.current) row.scrollIntoView({ block: 'nearest' });
    const observer = new IntersectionObserver((entries) => {
      wasInView.current = entries.at(-1)?.isIntersecting === true;
    });
    observer.observe(row);
    return () => observer.disconnect();
  }, [rowId, tree?.groupIds, tree?.groups]);
}
