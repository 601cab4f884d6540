import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { STILL_LASER_ID } from '../../../edit/wires/beams.ts';
import { leaveAllModes } from '../../../editor/input/modes.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Checkbox, Select, type Option } from '../../../ui/kit/Choices.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import { NumberField } from '../../../ui/kit/Fields.tsx';
import {
  WIRE_NAMES,
  isBeam,
  setWireOptions,
  wireStore,
  type WireKind,
  type WireOptions,
} from '../wireState.ts';
import { dragOut } from '../wireTool.ts';

const KINDS = Object.entries(WIRE_NAMES).map(([value, label]) => ({ value: value as WireKind, label }));

const BUTTONS: readonly Option<WireOptions['button']>[] = [
  { value: 'lasting', label: 'Opens it for good' },
  { value: 'timed', label: 'Opens it for a time' },
  { value: 'none', label: 'None' },
];

const SPEEDS = ['slow', 'medium', 'fast'];
const TURNS: readonly Option<number>[] = [
  { value: STILL_LASER_ID, label: 'No' },
  ...SPEEDS.map((speed, at) => ({ value: STILL_LASER_ID + at + 1, label: `Clockwise, ${speed}` })),
  ...SPEEDS.map((speed, at) => ({ value: STILL_LASER_ID - at - 1, label: `Anticlockwise, ${speed}` })),
];

export function WirePanel(): ReactElement | null {
  const { kind, button, openSeconds, laserId, reachesWalls, keepsSpeed } = useStore(wireStore);
  if (!kind) return null;
  return (
    <Section
      title="Doors and lines"
      actions={
        <TextButton tip="Go back to the tool from before" shortcut="Esc" onPress={leaveAllModes}>
          Done
        </TextButton>
      }
    >
      <Select label="Draw" value={kind} options={KINDS} onChange={dragOut} />
      {kind === 'laser' && (
        <Select
          label="Turns"
          value={laserId}
          options={TURNS}
          onChange={(id) => setWireOptions({ laserId: id })}
        />
      )}
      {isBeam(kind) ? (
        <Select
          label="Button"
          value={button}
          options={BUTTONS}
          onChange={(choice) => setWireOptions({ button: choice })}
        />
      ) : kind === 'teleporter' ? (
        <Checkbox isSelected={keepsSpeed} onChange={(isOn) => setWireOptions({ keepsSpeed: isOn })}>
          Tees keep their speed
        </Checkbox>
      ) : (
        <Checkbox isSelected={reachesWalls} onChange={(isOn) => setWireOptions({ reachesWalls: isOn })}>
          From wall to wall
        </Checkbox>
      )}
      {isBeam(kind) && button === 'timed' && (
        <NumberField
          label="Seconds"
          value={openSeconds}
          min={1}
          max={255}
          onCommit={(seconds) => setWireOptions({ openSeconds: seconds })}
        />
      )}
    </Section>
  );
}
