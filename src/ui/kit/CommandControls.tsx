import { Check } from 'lucide-react';
import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { MenuItem } from 'react-aria-components';
import type { Command } from '../../editor/commands/command.ts';
import { keyStore, shortcutOf } from '../../editor/commands/keyBindings.ts';
import { commandOf, isEnabled, runCommand, titleOf, watchCommand } from '../../editor/commands/registry.ts';
import type { IconName } from '../../editor/shell/iconNames.ts';
import { attempt } from '../../editor/shell/notices.ts';
import { IconButton, TextButton } from './Buttons.tsx';
import { useKeyHint } from './hooks.ts';
import { ICONS } from './icons.ts';
import { activeTab } from '../../editor/tabs/tabs.ts';

interface CommandState {
  readonly command: Command;
  readonly enabled: boolean;
  readonly checked: boolean | undefined;
  readonly shortcut: string | undefined;
}

export function useCommand(commandId: string): CommandState {
  const command = commandOf(commandId);
  const subscribe = (listener: () => void): (() => void) => watchCommand(command, listener);
  return {
    command,
    // Without a map the workspace is hidden, and buttons that stay enabled need no render when one opens.
    enabled: useSyncExternalStore(subscribe, () => !activeTab() || isEnabled(command)),
    checked: useSyncExternalStore(subscribe, () => command.checked?.()),
    shortcut: useSyncExternalStore(keyStore.subscribe, () => shortcutOf(command)),
  };
}

interface CommandButtonProps {
  readonly id: string;
  readonly icon?: IconName;
  /** In place of the command's title, where the button knows better what it acts on. */
  readonly label?: string;
  readonly className?: string;
  /** With children it is a text button; without, it shows the command's icon. */
  readonly children?: ReactNode;
}

export function CommandButton({ id, icon, label, className, children }: CommandButtonProps): ReactElement {
  const { command, enabled, checked, shortcut } = useCommand(id);
  const props = {
    className,
    shortcut,
    isDisabled: !enabled,
    'aria-pressed': checked,
    onPress: () => runCommand(id),
  };
  const title = label ?? command.title;
  const iconName = icon ?? command.icon;
  if (children || !iconName)
    return (
      <TextButton {...props} tip={title}>
        {children ?? title}
      </TextButton>
    );
  return <IconButton {...props} icon={ICONS[iconName]} label={title} />;
}

/** A sentence that names keys, as `useKeyHint` words it. */
export function KeyHint({ text }: { readonly text: string }): string {
  return useKeyHint(text);
}

interface CommandMenuItemProps {
  readonly id: string;
  /** Sets the scene in which the command starts. */
  readonly around?: (run: () => unknown) => unknown;
}

export function CommandMenuItem({ id, around = (run) => run() }: CommandMenuItemProps): ReactElement {
  const { command, enabled, checked, shortcut } = useCommand(id);
  return (
    <MenuItem
      id={id}
      className="menu-item"
      textValue={titleOf(command)}
      isDisabled={!enabled}
      onAction={() => attempt(() => around(() => runCommand(id)))}
    >
      <span className="mark">{checked && <Check size={14} role="img" aria-label="On:" />}</span>
      <span className="grow">{titleOf(command)}</span>
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </MenuItem>
  );
}
