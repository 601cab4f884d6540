import { useState, type ReactElement } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { ApplyDialog } from '../../../ui/kit/ApplyDialog.tsx';
import { LONGEST_NAME, me, meStore, setMyName } from '../me.ts';

interface YourNameFieldProps {
  readonly value: string;
  readonly onChange: (name: string) => void;
  readonly autoFocus?: boolean;
}

export function YourNameField(props: YourNameFieldProps): ReactElement {
  return (
    <TextField className="field" maxLength={LONGEST_NAME} {...props}>
      <Label>Your name</Label>
      <Input className="input" placeholder={me().name} />
    </TextField>
  );
}

export function YourNameDialog(): ReactElement {
  const known = meStore.getState().name;
  const [name, setName] = useState(known);
  return (
    <ApplyDialog title="Who are you?" verb={known ? 'Rename' : 'Join'} onApply={() => setMyName(name)}>
      <p className="soft">The others in a shared map see this name beside your pointer and your edits.</p>
      <YourNameField value={name} onChange={setName} autoFocus />
    </ApplyDialog>
  );
}
