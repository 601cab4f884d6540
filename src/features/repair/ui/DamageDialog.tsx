import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { refusalsOf, repairActiveMap, repairStore } from '../repair.ts';
import { closeDialog } from '../../../editor/shell/dialogs.ts';
import { messageOf } from '../../../editor/shell/notices.ts';
import type { MapTab } from '../../../editor/tabs/tabs.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Dialog } from '../../../ui/kit/Containers.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import './damage.css';

const MOST_LINES = 500;

function Findings({
  title,
  lines,
}: {
  readonly title: string;
  readonly lines: readonly string[];
}): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section className="damage-section">
      <h3>{title}</h3>
      <ul aria-label={title} tabIndex={0}>
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > MOST_LINES && <li>And {lines.length - MOST_LINES} more.</li>}
      </ul>
    </section>
  );
}

function Report({ tab: { map, name, warnings } }: { readonly tab: MapTab }): ReactElement {
  const { changes } = useStore(repairStore);
  const [verdict, setVerdict] = useState({
    text: 'Checking whether DDNet loads it…',
    refusals: [] as string[],
  });
  useEffect(() => {
    refusalsOf({ map, name }).then(
      (refusals) =>
        setVerdict({
          refusals,
          text:
            refusals.length > 0 ? '' : 'As it is now, it meets the rules by which DDNet 20.1 loads a map.',
        }),
      (error: unknown) => setVerdict({ refusals: [], text: `It could not be checked. ${messageOf(error)}` }),
    );
  }, [map, name]);
  const isDamaged = warnings.length + verdict.refusals.length > 0;
  return (
    <Dialog
      wide={isDamaged || changes.length > 0}
      title={`Damage report: ${name}`}
      footer={
        <>
          <TextButton className={isDamaged ? '' : 'primary'} onPress={closeDialog}>
            Done
          </TextButton>
          {isDamaged && (
            <TextButton className="primary" tip="Open a repaired copy in a new tab" onPress={repairActiveMap}>
              Repair a copy
            </TextButton>
          )}
        </>
      }
    >
      <Findings title="What the repair changed" lines={changes} />
      <Findings title="Found when the file was opened" lines={warnings} />
      <Findings title="Why DDNet 20.1 refuses it" lines={verdict.refusals} />
      <p role="status">
        {!isDamaged && changes.length === 0 && 'No damage was found in this map. '}
        {verdict.text}
      </p>
      {isDamaged && (
        <p className="soft">
          Everything intact is open for editing. Saving keeps the damaged parts, or asks first. Repair makes a
          copy that DDNet loads and leaves this map alone.
        </p>
      )}
    </Dialog>
  );
}

export function DamageDialog(): ReactElement | null {
  const tab = useTab((active) => active);
  return tab ? <Report key={tab.id} tab={tab} /> : null;
}
