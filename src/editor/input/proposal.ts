import type { Operation } from '../../edit/transaction.ts';
import { countChangedCells } from '../../model/changedCells.ts';
import { counted } from '../../model/words.ts';
import { dismissNotice, noticeStore, notify } from '../shell/notices.ts';
import { applyEdit, finishGesture, pinPreview, previewOf } from '../tabs/editing.ts';
import { requireTab, tabStore } from '../tabs/tabs.ts';
import { enterMode, leaveMode, type Mode } from './modes.ts';
import { panTool } from './panTool.ts';

const NOTICE_KEY = 'proposal';

/** An edit of tiles that is shown, with the number of cells that it changes, before it is made. */
export interface Proposal {
  /** Of the undo step, and the subject of the sentence with the count. */
  readonly label: string;
  /** On the button that makes the edit. */
  readonly verb: string;
  /** It runs more than once, and must give the same each time. */
  readonly operation: Operation;
  /** A sentence to add. It is asked for after the operation has run. */
  remark?(): string;
}

let shown: Mode | undefined;

/** Escape, Undo, another tool, and any change of the map or the selection withdraw it. */
export function propose(proposal: Proposal): void {
  const { label, verb, operation } = proposal;
  if (shown) leaveMode(shown);
  finishGesture();
  const { map, selectedTiles } = requireTab();
  const result = previewOf(map, operation);
  const count = countChangedCells(map, result);
  const worded = (outcome: string): string => `${label} ${outcome}. ${proposal.remark?.() ?? ''}`.trim();
  if (count === 0) return notify('info', worded('would change no cell'), { key: NOTICE_KEY });

  const mode: Mode = {
    tool: { ...panTool, hint: () => `This is a preview · Press ${verb} to keep it · Esc cancels` },
    showsDesign: true,
    isDraft: true,
    onLeave() {
      shown = undefined;
      for (const stop of stops) stop();
      dismissNotice(NOTICE_KEY);
      pinPreview(null);
    },
  };
  const withdraw = (): void => leaveMode(mode);
  const accept = (): void => {
    withdraw();
    applyEdit(label, operation);
  };
  notify('info', worded(`will change ${counted(count, 'cell')}`), {
    key: NOTICE_KEY,
    lasting: true,
    action: { label: verb, run: accept },
    otherAction: { label: 'Cancel', run: withdraw },
  });
  const stops = [
    tabStore.subscribe(({ active }) => {
      if (active?.map !== map || active.selectedTiles !== selectedTiles) withdraw();
    }),
    noticeStore.subscribe(({ notices }) => {
      if (!notices.some(({ key }) => key === NOTICE_KEY)) withdraw();
    }),
  ];
  enterMode((shown = mode));
  pinPreview((edit) => result.grids.forEach((grid, id) => edit.map.grids.has(id) && edit.setGrid(id, grid)));
}
