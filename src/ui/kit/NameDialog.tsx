import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { ApplyDialog } from './ApplyDialog.tsx';
import { NameField } from './Fields.tsx';

interface NameDialogProps {
  readonly title: string;
  readonly name: string;
  readonly maxBytes: number;
  readonly onRename: (name: string) => void;
  readonly children?: ReactNode;
}

export function NameDialog({ title, name, maxBytes, onRename, children }: NameDialogProps): ReactElement {
  const [shown, setShown] = useState(name);
  // One Enter both commits the field and applies, with no render between the two.
  const latest = useRef(name);
  return (
    <ApplyDialog
      title={title}
      verb="Rename"
      appliesOnEnter
      onApply={() => latest.current !== name && onRename(latest.current)}
    >
      <div onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}>
        <NameField
          label="Name"
          autoFocus
          value={shown}
          maxBytes={maxBytes}
          onCommit={(typed) => setShown((latest.current = typed))}
        />
      </div>
      {children}
    </ApplyDialog>
  );
}
