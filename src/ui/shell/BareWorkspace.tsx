import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { isEmbedded } from '../../editor/shell/viewerMode.ts';
import { stageServices } from '../../editor/view/stage.ts';

const SPLITTER_PX = 1;

/** A large screen has room for longer names and larger tiles in the picker. */
export const FIRST_WIDTHS_PX = innerWidth >= 1700 ? { left: 280, right: 408 } : { left: 232, right: 312 };

export const narrowScreen = matchMedia('(width < 800px)');

/** Around the map: the top bar and the tools, the side panels, and the drawer's tabs and the status bar. */
function roomForPanels(): string {
  if (isEmbedded()) return '0';
  if (narrowScreen.matches) return '122px 0 109px';
  const { left, right } = FIRST_WIDTHS_PX;
  return `78px ${right + SPLITTER_PX}px 61px ${left + SPLITTER_PX}px`;
}

/** Shows a map while the panels still load. Its canvas lies where the workspace will have it, so nothing jumps. */
export function BareWorkspace(): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (stage.current ? stageServices.get().mount(stage.current) : undefined), []);
  return (
    <main className="bare-workspace" aria-label="Loading the controls" aria-busy>
      <div ref={stage} style={{ inset: roomForPanels() }} />
    </main>
  );
}
