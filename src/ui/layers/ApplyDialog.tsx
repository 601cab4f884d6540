import { useRef, type ReactElement, type ReactNode } from 'react';
import { closeDialog } from '../../editor/dialogs.ts';
import { TextButton } from '../kit/Buttons.tsx';
import { Dialog } from '../kit/Containers.tsx';

interface ApplyDialogProps {
  readonly title: string;
  readonly verb: string;
  readonly onApply: () => void;
  readonly children: ReactNode;
}

/** Stays open while a field is in error, or if applying fails. */
export function ApplyDialog({ title, verb, onApply, children }: ApplyDialogProps): ReactElement {
  const body = useRef<HTMLDivElement>(null);
  const apply = (): void => {
    const invalid = body.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (invalid) return invalid.focus();
    onApply();
    closeDialog();
  };
  return (
    <Dialog
      title={title}
      footer={
        <>
          <TextButton onPress={closeDialog}>Cancel</TextButton>
          <TextButton className="primary" onPress={apply}>
            {verb}
          </TextButton>
        </>
      }
    >
      <div ref={body} className="stack">
        {children}
      </div>
    </Dialog>
  );
}
