import { CircleCheck, CircleX, Eye } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { closeDialog } from '../../../editor/shell/dialogs.ts';
import { activeTab, tabStore } from '../../../editor/tabs/tabs.ts';
import type { ReleaseItem } from '../../../review/checks/release.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Dialog } from '../../../ui/kit/Containers.tsx';
import { runChecklist, type Checklist } from '../checklist.ts';
import { fixFindings } from '../problemActions.ts';
import { FindingRow } from './FindingRow.tsx';

const MOST_ROWS = 3;
const SECTIONS = [
  { state: 'failed', title: 'To fix', Icon: CircleX },
  { state: 'judge', title: 'For you to judge', Icon: Eye },
  { state: 'passed', title: 'Passed', Icon: CircleCheck },
] as const;

function ItemText({ item: { title, note, findings } }: { readonly item: ReleaseItem }): ReactElement {
  const hiddenCount = findings.length - MOST_ROWS;
  return (
    <div className="checklist-text">
      <strong>{title}</strong> <span className="soft">{note}</span>
      {findings.length > 0 && (
        <div role="list">
          {findings.slice(0, MOST_ROWS).map((finding, index) => (
            <FindingRow key={index} finding={finding} onLeave={closeDialog} />
          ))}
          {hiddenCount > 0 && (
            <div role="listitem" className="row finding">
              <span className="soft grow">And {hiddenCount} more.</span>
              {findings.some(({ fix }) => fix) && (
                <TextButton tip="Fix these in one undo step" onPress={() => fixFindings(findings)}>
                  Fix all
                </TextButton>
              )}
            </div>
          )}
        </div>
      )}
    </div>
  );
}

export function ChecklistDialog(): ReactElement {
  const map = useStore(tabStore, ({ active }) => active?.map);
  const [{ items, waitingFor }, setChecklist] = useState<Checklist>({ items: [], waitingFor: [] });
  useEffect(() => {
    const [tab, running] = [activeTab(), new AbortController()];
    // The old list stays until the new one has items, so that a fix does not make the dialog jump.
    const show = (next: Checklist): void =>
      setChecklist((last) => (next.items.length > 0 ? next : { ...next, items: last.items }));
    if (map && tab) void runChecklist(tab, running.signal, show);
    return () => running.abort();
  }, [map]);
  return (
    <Dialog title="Release checklist" wide footer={<TextButton onPress={closeDialog}>Close</TextButton>}>
      <p className="soft" role="status">
        {waitingFor.length > 0
          ? `Still checking: ${waitingFor.join(', ')}…`
          : 'DDNet’s mapping rules, and some good practice. Muted rules count here too.'}
      </p>
      {SECTIONS.map(({ state, title, Icon }) => {
        const listed = items.filter((item) => item.state === state);
        return listed.length === 0 ? null : (
          <section key={state} className={`checklist ${state}`} aria-label={title}>
            <h3>
              {title} <span className="soft">{listed.length}</span>
            </h3>
            <ul>
              {listed.map((item) => (
                <li key={item.id}>
                  <Icon size={14} aria-hidden />
                  <ItemText item={item} />
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </Dialog>
  );
}
