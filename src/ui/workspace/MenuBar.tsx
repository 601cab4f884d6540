import { ChevronRight } from 'lucide-react';
import { Fragment, useRef, type ReactElement } from 'react';
import {
  Button,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Separator,
  SubmenuTrigger,
} from 'react-aria-components';
import { MENUS } from '../../editor/commands/command.ts';
import { isSubmenu, menuGroups, type MenuRow, type Submenu } from '../../editor/commands/menus.ts';
import { CommandMenuItem } from '../kit/CommandControls.tsx';
import { useMenuSwitching } from './menuSwitching.ts';
import { narrowScreen } from '../shell/BareWorkspace.tsx';

const BESIDE = { placement: 'end top', crossOffset: -5, delayMs: 100 } as const;
/** A phone has no room beside a menu. Here a submenu covers the next rows, so a passing pointer must not open it. */
const BELOW = { placement: 'bottom start', crossOffset: 40, delayMs: 700 } as const;

function SubmenuItem({ title, groups }: Submenu): ReactElement {
  const { delayMs, ...place } = narrowScreen.matches ? BELOW : BESIDE;
  return (
    <SubmenuTrigger delay={delayMs}>
      <MenuItem className="menu-item" textValue={title}>
        <span className="mark" />
        <span className="grow">{title}</span>
        <ChevronRight size={14} aria-hidden />
      </MenuItem>
      <Popover className="popover" offset={2} {...place}>
        <GroupedMenu title={title} groups={groups} />
      </Popover>
    </SubmenuTrigger>
  );
}

interface GroupedMenuProps {
  readonly title: string;
  readonly groups: readonly (readonly MenuRow[])[];
}

function GroupedMenu({ title, groups }: GroupedMenuProps): ReactElement {
  return (
    <Menu className="menu" aria-label={title}>
      {groups.map((rows, index) => (
        <Fragment key={rows[0].title}>
          {index > 0 && <Separator className="menu-line" />}
          {rows.map((row) =>
            isSubmenu(row) ? (
              <SubmenuItem key={row.title} {...row} />
            ) : (
              <CommandMenuItem key={row.id} id={row.id} />
            ),
          )}
        </Fragment>
      ))}
    </Menu>
  );
}

export function MenuBar(): ReactElement {
  const bar = useRef<HTMLElement>(null);
  const { openName, setOpen, closesOnOutsidePress } = useMenuSwitching(bar);
  const menus = MENUS.map((name) => ({ name, groups: menuGroups(name) })).filter(
    ({ groups }) => groups.length > 0,
  );
  return (
    <nav ref={bar} className="menu-bar" aria-label="Menus">
      {menus.map(({ name, groups }) => (
        <MenuTrigger key={name} isOpen={openName === name} onOpenChange={(isOpen) => setOpen(name, isOpen)}>
          <Button className="button quiet" data-menu={name}>
            {name}
          </Button>
          <Popover className="popover" offset={4} shouldCloseOnInteractOutside={closesOnOutsidePress}>
            <GroupedMenu title={name} groups={groups} />
          </Popover>
        </MenuTrigger>
      ))}
    </nav>
  );
}
