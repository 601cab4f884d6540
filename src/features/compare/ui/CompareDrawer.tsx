import { useMemo, type ReactElement } from 'react';
import { ListBoxItem } from 'react-aria-components';
import { useStore } from 'zustand';
import { describeChanged, versionTime, versionTitle } from '../../autosave/versionLabels.ts';
import { listVersions } from '../../autosave/versions.ts';
import { compareStore, compareWithVersion, goToChange, type Comparison } from '../comparison.ts';
import { attempt } from '../../../editor/shell/notices.ts';
import { activeTab } from '../../../editor/tabs/tabs.ts';
import { Select } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { useLoaded, useTab } from '../../../ui/kit/hooks.ts';
import { VirtualChoices } from '../../../ui/kit/VirtualChoices.tsx';
import './compare.css';

const ROW_PX = 26;

function VersionChoice(): ReactElement {
  const state = useTab(({ id, savedStateId }) => ({ id, savedStateId }));
  const versions =
    useLoaded(() => {
      const tab = activeTab();
      return tab ? listVersions(tab) : [];
    }, [state]) ?? [];
  return (
    <Select
      bare
      label="Compare with an autosave"
      placeholder={versions.length > 0 ? 'Autosave' : 'No autosave'}
      isDisabled={versions.length === 0}
      value={null}
      options={versions.map((version) => ({
        value: version,
        label: [versionTitle(version), versionTime(version.timeMs), describeChanged(version.changed)]
          .filter(Boolean)
          .join(' · '),
      }))}
      onChange={(version) =>
        version && compareWithVersion(version, `the autosave (${versionTime(version.timeMs)})`)
      }
    />
  );
}

function ChangeList({ comparison }: { readonly comparison: Comparison }): ReactElement {
  const { differences, stops, stopIndex, label } = comparison;
  const chosen = stopIndex < 0 ? -1 : differences.indexOf(stops[stopIndex].difference);
  const rows = useMemo(() => differences.map((difference, id) => ({ ...difference, id })), [differences]);
  const total = `${stops.length === 0 ? 'No' : stops.length} change${stops.length === 1 ? '' : 's'}`;
  const visit = (row: number): void =>
    goToChange(stops.findIndex((stop) => stop.difference === differences[row]));
  return (
    <>
      <p className="compare-status soft" role="status">
        {stopIndex < 0 ? total : `${stopIndex + 1} of ${total}`} from {label}
      </p>
      <VirtualChoices
        rowPx={ROW_PX}
        revealedIndex={chosen}
        items={rows}
        className="compare-list"
        aria-label="Changes"
        data-own-keys="ArrowUp ArrowDown Home End"
        selectedKeys={chosen < 0 ? [] : [chosen]}
        onSelectionChange={([key]) => attempt(() => visit(Number(key ?? chosen)))}
      >
        {({ subject, change, name, details }) => (
          <ListBoxItem className="compare-change choice" textValue={name}>
            <span className={`compare-kind ${change}`}>{`${subject} ${change}`}</span>
            <span className="compare-name">{name}</span>
            <span className="grow soft">{details.join(' · ')}</span>
          </ListBoxItem>
        )}
      </VirtualChoices>
    </>
  );
}

export function CompareDrawer(): ReactElement {
  const comparison = useStore(compareStore, (state) => state.comparison);
  return (
    <div className="compare">
      <div className="compare-bar row">
        <span className="soft">Compare with</span>
        <CommandButton id="compare.saved">Last saved</CommandButton>
        <CommandButton id="compare.file">File…</CommandButton>
        <VersionChoice />
        {comparison && (
          <div className="row">
            <CommandButton id="compare.highlight">Highlight</CommandButton>
            <CommandButton id="compare.swipe">Swipe</CommandButton>
            <CommandButton id="compare.previous" />
            <CommandButton id="compare.next" />
            <CommandButton id="compare.stop" />
          </div>
        )}
      </div>
      {comparison ? (
        <ChangeList comparison={comparison} />
      ) : (
        <p className="empty-note">
          Choose what to compare this map with. The list of changes follows your edits.
        </p>
      )}
    </div>
  );
}
