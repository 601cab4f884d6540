import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { closeDialog } from '../../editor/shell/dialogs.ts';
import type { Subject } from '../../editor/shell/subjects.ts';
import { IconButton } from './Buttons.tsx';

interface SectionProps {
  readonly title: string;
  /** Where it has a place of its own in the manual. */
  readonly subject?: Subject;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A titled block of a side panel. */
export function Section({ title, subject, actions, children }: SectionProps): ReactElement {
  return (
    <section className="section" aria-label={title} data-subject={subject}>
      <header>
        <h2 className="grow clip">{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly footer?: ReactNode;
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, wide, footer, onClose = closeDialog, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLElement>(null);
  // When the focused button goes or is disabled, keys would otherwise reach the map behind.
  useEffect(() => {
    if (document.activeElement?.matches('body, :disabled')) dialog.current?.focus();
  });
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={wide ? 'modal wide' : 'modal'}>
        <AriaDialog ref={dialog} className="dialog">
          <header className="row">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <IconButton icon={X} label="Close" shortcut="Esc" onPress={onClose} />
          </header>
          <div className="dialog-body stack">{children}</div>
          {footer && <footer>{footer}</footer>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
