import { useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { activeTab } from '../../../editor/tabs/tabs.ts';
import { matchesFilter, wiringRows, type WiringRow } from '../wiringRows.ts';
import { visitNextPatch, wiringStore } from '../wiringState.ts';
import { WIRING_WORDS, counted } from '../wiringWords.ts';
import type { Patch } from '../../../review/wiring/patches.ts';
import { useTab } from '../../../ui/kit/hooks.ts';
import { LongList, type RowPlace } from '../../../ui/kit/LongList.tsx';
import { NumberActions } from './NumberActions.tsx';
import './wiring.css';

const ROW_PX = 26;

interface RowProps {
  readonly row: WiringRow;
  readonly isChosen: boolean;
  readonly place: RowPlace;
}

function Row({ row, isChosen, place }: RowProps): ReactElement {
  const { space, number, title, sources, targets, details } = row;
  const words = WIRING_WORDS[space];
  const jumpButton = (text: string, noun: string, patches: readonly Patch[]): ReactElement => (
    <button
      type="button"
      className="button quiet"
      title={`Go to the next ${noun}`}
      disabled={patches.length === 0 && text !== title}
      onClick={() => {
        wiringStore.setState({ chosen: { space, number } });
        visitNextPatch(patches);
      }}
    >
      {text}
    </button>
  );
  return (
    <div {...place} className="wiring-row choice" aria-label={title} aria-current={isChosen}>
      {jumpButton(title, 'place with this number', [...sources, ...targets])}
      {jumpButton(counted(sources.length, words.source), words.source[0], sources)}
      {space === 'tune' ? (
        <span />
      ) : (
        jumpButton(counted(targets.length, words.target), words.target[0], targets)
      )}
      <span className="soft clip" title={details}>
        {details}
      </span>
    </div>
  );
}

export function WiringDrawer(): ReactElement | null {
  // The history changes once for a whole stroke, where the map changes with every dab.
  const version = useTab(({ id, history }) => ({ id, history }));
  const rows = useMemo(() => {
    const map = version && activeTab()?.map;
    return map ? wiringRows(map) : [];
  }, [version]);
  const chosen = useStore(wiringStore, (wiring) => wiring.chosen);
  const [filter, setFilter] = useState('');
  if (!version) return null;
  if (rows.length === 0)
    return (
      <p className="empty-note">
        Paint teles, checkpoints, switches or tune zones, and their numbers are listed here.
      </p>
    );

  const chosenRow = rows.find(({ space, number }) => space === chosen?.space && number === chosen.number);
  const shown = rows.filter((row) => matchesFilter(row, filter));
  return (
    <div className="wiring">
      <input
        className="input wiring-filter"
        type="search"
        aria-label="Filter the numbers"
        title="A number, a kind such as switch, or a tile such as door"
        placeholder="Filter: 12, switch, door…"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      {shown.length === 0 ? (
        <p className="wiring-list wiring-none soft">No number matches the filter.</p>
      ) : (
        <LongList className="wiring-list" label="Numbers in use" items={shown} rowPx={ROW_PX}>
          {(row, place) => <Row key={row.title} row={row} isChosen={row === chosenRow} place={place} />}
        </LongList>
      )}
      <div className="wiring-side stack">
        {chosenRow ? (
          <NumberActions
            key={chosenRow.title}
            row={chosenRow}
            taken={rows.filter(({ space }) => space === chosenRow.space).map(({ number }) => number)}
          />
        ) : (
          <p className="soft">Click a number to see its lines, and to renumber, swap, merge or compact.</p>
        )}
      </div>
    </div>
  );
}
