import { useState, type ReactElement } from 'react';
import { requireTab } from '../../../editor/tabs/tabs.ts';
import { ApplyDialog } from '../../../ui/kit/ApplyDialog.tsx';
import { Select } from '../../../ui/kit/Choices.tsx';
import { checkpointsOf } from '../checkpoints.ts';
import { askQuestion } from '../routeCommands.ts';

const KIND_NAMES = { time: 'Time checkpoint', tele: 'Tele checkpoint' };

export function CheckpointDialog(): ReactElement {
  const [checkpoints] = useState(() => checkpointsOf(requireTab().map));
  const [chosen, setChosen] = useState(0);
  const options = checkpoints.map(({ kind, number }, value) => ({
    value,
    label: `${KIND_NAMES[kind]} ${number}`,
  }));
  return (
    <ApplyDialog
      title="Can a checkpoint be missed?"
      verb="Search"
      isDisabled={checkpoints.length === 0}
      onApply={() => askQuestion({ missing: checkpoints[chosen] })}
    >
      {checkpoints.length === 0 ? (
        <p>This map has no time checkpoint and no tele checkpoint.</p>
      ) : (
        <>
          <p className="soft">Searches for a finish that touches no tile of this checkpoint.</p>
          <Select label="Checkpoint" value={chosen} options={options} onChange={setChosen} />
        </>
      )}
    </ApplyDialog>
  );
}
