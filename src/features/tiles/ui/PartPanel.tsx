import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { modeStore } from '../../../editor/input/modes.ts';
import { currentTool, toolStore } from '../../../editor/input/tools.ts';
import { restingMap, activeTab } from '../../../editor/tabs/tabs.ts';
import { newId } from '../../../model/ids.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Select } from '../../../ui/kit/Choices.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { chosenPairing, type HeldPart } from '../brushPairing.ts';
import { brushStore } from '../brushState.ts';
import { chooseTarget, matchLayers } from '../holdBrush.ts';
import { consequencesOf, rowsOf, type PartRow } from '../partRows.ts';
import { brushHasClashes, takeFreeNumbers } from '../renumbering.ts';
import './part.css';

function Row({ row }: { readonly row: PartRow }): ReactElement {
  const { list, index, name, assetName, target, layers, warning } = row;
  const title = assetName ? `${name} · ${assetName}` : name;
  return (
    <li className={target ? 'part-row' : 'part-row left-out'}>
      <span className="clip" title={title}>
        {name}
        {assetName && <small className="clip">{assetName}</small>}
      </span>
      <Select<PartRow['target']>
        bare
        label={`Layer for ${title}`}
        value={target}
        options={[
          ...layers.map(({ id, label }) => ({ value: id, label })),
          ...(row.canBeAdded ? [{ value: 'new' as const, label: 'New layer' }] : []),
          { value: null, label: 'Leave out' },
        ]}
        onChange={(choice) => chooseTarget(list, index, choice === 'new' ? newId('layer') : choice)}
      />
      {warning && <small className="part-warning">{warning}</small>}
    </li>
  );
}

interface Summary {
  readonly rows: readonly PartRow[];
  readonly consequences: readonly string[];
  readonly hasClashes: boolean;
}

/** Null for a brush that plainly paints the selected layer. */
function summarise(part: HeldPart | null): Summary | null {
  const tab = activeTab();
  const tool = currentTool(tab);
  if (!tab || !part || !tool.usesBrush) return null;
  const rows = rowsOf(tab, part, tool.id === 'region');
  const consequences = consequencesOf(tab, part, tool.id === 'region');
  const isChosen =
    chosenPairing(tab, part) && (part.isPasted || rows.some(({ target }) => !target || target === 'new'));
  if (rows.length === 0 || (rows.length === 1 && consequences.length === 0 && !isChosen)) return null;
  return { rows, consequences, hasClashes: brushHasClashes(tab) };
}

/** The layer that each layer of the brush goes into, and what else a click would add. */
export function PartPanel(): ReactElement | null {
  const part = useStore(brushStore, (state) => state.brush);
  const toolId = useStore(toolStore, (state) => state.toolId);
  const modes = useStore(modeStore, (state) => state.stack);
  // It waits for the end of a stroke.
  const inputs = useTab((tab) => ({ map: restingMap(tab), selectedIds: tab.selectedIds }));
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- it reads the tab and the tool from their stores
  const summary = useMemo(() => summarise(part), [part, toolId, modes, inputs]);
  if (!summary) return null;
  return (
    <Section
      title="Where it goes"
      actions={
        <TextButton
          tip="Look through the whole map for the right layers, and add those that it lacks"
          onPress={matchLayers}
        >
          Match layers
        </TextButton>
      }
    >
      <ul className="part-rows">
        {summary.rows.map((row) => (
          <Row key={`${row.list} ${row.index}`} row={row} />
        ))}
      </ul>
      {summary.consequences.map((sentence) => (
        <p key={sentence} className="part-note">
          {sentence}
        </p>
      ))}
      {summary.hasClashes && (
        <div className="row">
          <p className="part-note grow">This map already uses its teleport or switch numbers.</p>
          <TextButton
            tip="Give each pair a free number"
            commandId="brush.freeNumber"
            onPress={() => takeFreeNumbers()}
          >
            Take free numbers
          </TextButton>
        </div>
      )}
    </Section>
  );
}
