import { Plus, Spline } from 'lucide-react';
import type { ReactElement } from 'react';
import { envelopeKind } from '../../../edit/envelopes/envelopes.ts';
import { newEnvelope } from '../envelopeActions.ts';
import { openEnvelope } from '../envelopeState.ts';
import { isUnresolved, type EnvelopeId, type Ref } from '../../../model/ids.ts';
import type { EnvelopeUse } from '../../../model/records.ts';
import { IconButton } from '../../../ui/kit/Buttons.tsx';
import { Select, type Option } from '../../../ui/kit/Choices.tsx';
import { NumberField } from '../../../ui/kit/Fields.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';

interface EnvelopeFieldProps {
  readonly label: string;
  readonly offsetLabel?: string;
  /** 1 volume, 3 position, 4 colour. */
  readonly channels: number;
  /** One for each thing being edited. */
  readonly uses: readonly EnvelopeUse[];
  /** Gives only the part that changed, so that the other may go on differing. */
  readonly onChange: (fields: Partial<EnvelopeUse>) => void;
}

export const LONGEST_OFFSET_MS = 2 ** 31 - 1;

export function EnvelopeField({
  label,
  offsetLabel = 'Offset (ms)',
  channels,
  uses,
  onChange,
}: EnvelopeFieldProps): ReactElement {
  const state = useTab(({ map }) => ({ ids: map.header.envelopeIds, envelopes: map.envelopes }));
  const envelope = uses.every((use) => use.envelope === uses[0].envelope) ? uses[0]?.envelope : undefined;
  const offsetMs = uses.every((use) => use.offsetMs === uses[0].offsetMs) ? uses[0]?.offsetMs : null;
  const options = (state?.ids ?? []).flatMap((id, position): Option<EnvelopeId>[] => {
    const record = state?.envelopes.get(id);
    return record?.channels === channels || id === envelope
      ? [{ value: id, label: `${position}: ${record?.name || 'Unnamed'}` }]
      : [];
  });
  const kind = envelopeKind(channels);
  return (
    <>
      <div className="row">
        <div className="grow">
          <Select<Ref<EnvelopeId> | undefined>
            label={label}
            value={envelope}
            options={[{ value: null, label: 'None' }, ...options]}
            placeholder={
              envelope && isUnresolved(envelope) ? `Missing (${envelope.unresolvedIndex})` : 'Mixed'
            }
            onChange={(chosen) => onChange({ envelope: chosen ?? null })}
          />
        </div>
        <IconButton
          icon={Plus}
          label={`New ${kind} envelope`}
          onPress={() => newEnvelope(kind, (id) => onChange({ envelope: id }))}
        />
      </div>
      {envelope !== null && (
        <NumberField
          label={offsetLabel}
          value={offsetMs ?? null}
          min={-LONGEST_OFFSET_MS}
          max={LONGEST_OFFSET_MS}
          step={100}
          onCommit={(value) => onChange({ offsetMs: value })}
        >
          {typeof envelope === 'string' && (
            <IconButton
              icon={Spline}
              label={`Edit ${kind} envelope`}
              onPress={() => openEnvelope(envelope)}
            />
          )}
        </NumberField>
      )}
    </>
  );
}
