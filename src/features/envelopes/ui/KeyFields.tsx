import type { ReactElement } from 'react';
import { envelopeKind } from '../../../edit/envelopes/envelopes.ts';
import { setKeyCurve, setKeyTime, setKeyValues } from '../../../edit/envelopes/keys.ts';
import { LARGEST_KEY_VALUE, LATEST_KEY_MS } from '../../../edit/envelopes/storable.ts';
import { colorOfValues, editKeys, loopMsOf, setLoopMs, setSelectedColor } from '../envelopeActions.ts';
import { channelNames, selectedKeys } from '../envelopeState.ts';
import { sameValue } from '../../../model/equality.ts';
import { Curve, type Envelope, type EnvelopePoint } from '../../../model/records.ts';
import { Select } from '../../../ui/kit/Choices.tsx';
import { ColorField } from '../../../ui/kit/ColorField.tsx';
import { NumberField } from '../../../ui/kit/Fields.tsx';

const CURVE_OPTIONS = Object.entries(Curve).map(([name, value]) => ({
  value,
  label: name[0].toUpperCase() + name.slice(1),
}));

export function KeyFields({ envelope }: { readonly envelope: Envelope }): ReactElement {
  const { points } = envelope;
  const keys = [...new Set(selectedKeys(envelope).map(({ index }) => points[index]))];
  if (keys.length === 0) {
    const isUnsorted = points.some((key, index) => index > 0 && key.timeMs < points[index - 1].timeMs);
    return (
      <div className="key-fields soft">
        {loopMsOf(envelope) > 0 && (
          <NumberField
            key={envelope.id}
            label="Loop"
            value={loopMsOf(envelope)}
            min={1}
            max={LATEST_KEY_MS}
            step={100}
            onCommit={setLoopMs}
          >
            <span className="soft">ms</span>
          </NumberField>
        )}
        {points.length === 0 ? (
          <p>This envelope has no keys.</p>
        ) : (
          <p>Click a key to edit it, or drag a box around several.</p>
        )}
        <p>Double-click the graph to add a key.</p>
        {isUnsorted ? (
          <p className="asset-warning">The keys are out of order. Changing a time sorts them.</p>
        ) : (
          <p>The wheel zooms, and the right button pans.</p>
        )}
      </div>
    );
  }
  const common = <Value,>(read: (key: EnvelopePoint) => Value): Value | null =>
    keys.every((key) => sameValue(read(key), read(keys[0]))) ? read(keys[0]) : null;
  const kind = envelopeKind(envelope.channels);
  const curve = common((key) => key.curve);
  return (
    <div className="key-fields" role="group" aria-label="Key">
      <NumberField
        label="Time"
        value={common((key) => key.timeMs)}
        isDisabled={keys.length > 1}
        min={0}
        max={LATEST_KEY_MS}
        step={10}
        onCommit={(timeMs) =>
          editKeys('Set key time', (edit, id, refs) => setKeyTime(edit, id, refs, timeMs))
        }
      >
        <span className="soft">ms</span>
      </NumberField>
      <Select<number | null>
        label="Curve"
        value={curve}
        options={CURVE_OPTIONS}
        placeholder={curve === null ? 'Mixed' : `Unknown (${curve})`}
        onChange={(chosen) =>
          chosen !== null && editKeys('Set curve', (edit, id, refs) => setKeyCurve(edit, id, refs, chosen))
        }
      />
      {kind === 'colour' && (
        <ColorField
          label="Colour"
          colors={keys.map((key) => colorOfValues(key.values))}
          onChange={setSelectedColor}
        />
      )}
      <div className={`key-values ${kind}`}>
        {channelNames(envelope).map((name, channel) => (
          <NumberField
            key={name}
            label={name}
            value={common((key) => key.values[channel])}
            min={-LARGEST_KEY_VALUE}
            max={LARGEST_KEY_VALUE}
            decimals={3}
            step={kind === 'position' ? 1 : 0.05}
            onCommit={(value) =>
              editKeys('Set key value', (edit, id, refs) =>
                setKeyValues(edit, id, refs, { [channel]: value }),
              )
            }
          />
        ))}
      </div>
    </div>
  );
}
