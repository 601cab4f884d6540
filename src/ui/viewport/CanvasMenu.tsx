import { useEffect, useRef, type ReactElement } from 'react';
import { Menu, MenuSection, Popover } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { sectionsAtPlace } from '../../editor/commands/registry.ts';
import { actingAt } from '../../editor/input/actingAt.ts';
import { canvasMenuStore, closeCanvasMenu, type CanvasPlace } from '../../editor/view/canvasMenu.ts';
import { CommandMenuItem } from '../kit/CommandControls.tsx';

const SECONDARY_BUTTON = 2;

/** The menu goes first, since nothing outside it can take the focus while it is there. */
function startAt(place: CanvasPlace, run: () => unknown): unknown {
  flushSync(closeCanvasMenu);
  return actingAt(place, run);
}

function OpenMenu({ place }: { readonly place: CanvasPlace }): ReactElement {
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // Windows asks for the browser's own menu only once the button or key comes up, and by then this one is there.
    window.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    window.addEventListener(
      'pointerdown',
      ({ button }) => button === SECONDARY_BUTTON && closeCanvasMenu(),
      options,
    );
    return () => listening.abort();
  }, []);
  return (
    <>
      <span
        ref={anchor}
        className="canvas-menu-anchor"
        style={{ left: place.screen.x, top: place.screen.y }}
      />
      <Popover
        className="popover"
        aria-label="This place"
        triggerRef={anchor}
        placement="right top"
        offset={2}
        isOpen
        onOpenChange={closeCanvasMenu}
      >
        <Menu className="menu" aria-label="This place" autoFocus="first" onClose={closeCanvasMenu}>
          {sectionsAtPlace().map(([section, listed]) => (
            <MenuSection key={section} aria-label={section}>
              {listed.map(({ id }) => (
                <CommandMenuItem key={id} id={id} around={(run) => startAt(place, run)} />
              ))}
            </MenuSection>
          ))}
        </Menu>
      </Popover>
    </>
  );
}

/** The commands that apply to a place on the map, or to the selection. */
export function CanvasMenu(): ReactElement | null {
  const { place } = useStore(canvasMenuStore);
  return place && <OpenMenu place={place} />;
}
