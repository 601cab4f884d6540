import { ChevronDown, Ellipsis } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Menu, MenuTrigger, Popover } from 'react-aria-components';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { drawerTabs, panelStore, showDrawer } from '../../editor/shell/panels.ts';
import { IconButton } from '../kit/Buttons.tsx';
import { CommandButton, CommandMenuItem } from '../kit/CommandControls.tsx';
import { Guarded } from '../kit/Guarded.tsx';
import { keepInSight, markHiddenEnds } from './strips.ts';

function DrawerTabs({ isOpen }: { readonly isOpen: boolean }): ReactElement {
  const strip = useRef<HTMLDivElement>(null);
  const drawerId = useStore(panelStore, (panels) => panels.drawerId);
  useEffect(
    () => (strip.current ? keepInSight(strip.current, '[aria-pressed=true]') : undefined),
    [drawerId],
  );
  useEffect(() => markHiddenEnds(strip.current), []);
  return (
    <nav className="drawer-tabs" aria-label="Drawer">
      <div
        ref={strip}
        className="strip drawer-tab-strip grow"
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        {drawerTabs.all().map(({ id, title, Badge }) => (
          <CommandButton key={id} id={`panel.${id}`} className="quiet">
            {title}
            {Badge && <Badge />}
          </CommandButton>
        ))}
      </div>
      <MenuTrigger>
        <IconButton icon={Ellipsis} label="All panels" />
        <Popover className="popover" placement="top end">
          <Menu className="menu">
            {drawerTabs.all().map(({ id }) => (
              <CommandMenuItem key={id} id={`panel.${id}`} />
            ))}
          </Menu>
        </Popover>
      </MenuTrigger>
      {isOpen && <IconButton icon={ChevronDown} label="Close the drawer" onPress={() => showDrawer(null)} />}
    </nav>
  );
}

/** Puts the drawer under its children. */
export function WithDrawer({ children }: { readonly children: ReactNode }): ReactElement {
  const drawerId = useStore(panelStore, (panels) => (panels.panelsHidden ? null : panels.drawerId));
  const panelsHidden = useStore(panelStore, (panels) => panels.panelsHidden);
  const drawer = drawerTabs.all().find(({ id }) => id === drawerId);
  return (
    <>
      <Group orientation="vertical" className="with-drawer">
        <Panel id="map" minSize={120}>
          <div className="centre">{children}</div>
        </Panel>
        {drawer && <Separator className="splitter" aria-label="Height of the drawer" />}
        {drawer && (
          <Panel id="drawer" defaultSize={270} minSize={140} groupResizeBehavior="preserve-pixel-size">
            <div className="centre" data-subject={`panel:${drawer.id}`}>
              <DrawerTabs isOpen />
              <section className="drawer" aria-label={drawer.title}>
                <Guarded resetKey={drawerId}>
                  <drawer.Content />
                </Guarded>
              </section>
            </div>
          </Panel>
        )}
      </Group>
      {!drawer && !panelsHidden && <DrawerTabs isOpen={false} />}
    </>
  );
}
