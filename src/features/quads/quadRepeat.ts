import { repeatQuads, type Repeat } from '../../edit/quads/arrange.ts';
import { showInspector } from '../../editor/shell/panels.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { boundsOfQuads } from '../../model/quadGeometry.ts';
import { editAndSelect, quadStore, selectedQuads } from './quadSelection.ts';

/** It starts as a row in which the copies touch. */
export function beginRepeat(): void {
  const { width } = boundsOfQuads(selectedQuads(requireTab()));
  quadStore.setState({ repeat: { copies: 3, stepWorld: { x: width, y: 0 }, turnDegrees: 0, offsetMs: 0 } });
  showInspector('edit');
}

export function applyRepeat(repeat: Repeat): void {
  editAndSelect('Repeat quads', (edit, layerId, selected) => [
    ...selected,
    ...repeatQuads(edit, layerId, selected, repeat),
  ]);
}
