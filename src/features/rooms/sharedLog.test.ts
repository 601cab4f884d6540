import { describe, expect, test } from 'vitest';
import { Doc, applyUpdate, encodeStateAsUpdate } from 'yjs';
import { spliceMap } from '../../edit/layers/wholeMap.ts';
import { setMapInfo } from '../../edit/settings.ts';
import { templateMap } from '../../edit/templates/index.ts';
import { getTile, setTile } from '../../edit/tileAccess.ts';
import { releasePointer } from '../../editor/input/pointer.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { applyEdit, beginGesture, redo, undo } from '../../editor/tabs/editing.ts';
import { receiveMap } from '../../editor/tabs/othersEdits.ts';
import { activateTab, addTab, findTab, requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import { readMap, writeMap } from '../../mapfile/index.ts';
import { changeBetween } from '../../model/change.ts';
import type { MapDocument } from '../../model/document.ts';
import { newMap } from '../../model/newRecords.ts';
import { LOG_ARRAY } from '../../room/protocol.ts';
import { drag, pick, placed, pressAlong, sampleAt, startEditor } from '../../testing/editorDriver.ts';
import { newEnvelope } from '../envelopes/envelopeActions.ts';
import { READ_ONLY } from './readOnly.ts';
import { SharedLog } from './sharedLog.ts';

/** Two people, each with a tab and a log, who hear of each other only in `meet`. */
function twoPeople(map: MapDocument = newMap()) {
  startEditor();
  const bytes = writeMap(map);
  const [ada, bo] = [0, 1].map(() => {
    const doc = new Doc();
    const log = new SharedLog(readMap(bytes).map, doc.getArray(LOG_ARRAY), () => undefined);
    const shared = { publish: log.publish.bind(log), travel: log.travel.bind(log) };
    const { id } = addTab(log.map, 'shared.map', { shared });
    const does = (action: () => unknown): void => {
      activateTab(id);
      action();
    };
    return { doc, log, id, does, map: () => findTab(id)!.map };
  });
  const meet = (): void => {
    for (const [from, to] of [
      [ada, bo],
      [bo, ada],
    ]) {
      applyUpdate(to.doc, encodeStateAsUpdate(from.doc));
      to.log.pull();
      receiveMap(to.id, to.log.map);
    }
  };
  const agreed = (): MapDocument => {
    meet();
    expect(writeMap(ada.map())).toEqual(writeMap(bo.map()));
    return ada.map();
  };
  return { ada, bo, meet, agreed, bytes };
}

const put = (x: number, y: number, id: number, mergeKey?: string) => () =>
  applyEdit('Set tile', (edit) => setTile(edit, 'game', x, y, { id }), { mergeKey });
const gameTiles = (map: MapDocument) => Object.keys(placed('game', map)).sort();
const messages = () => noticeStore.getState().notices.map(({ message }) => message);

describe('editing a shared map', () => {
  test('a stroke goes on over an edit that arrives, and undo takes back the stroke alone', () => {
    const { ada, bo, meet, agreed } = twoPeople();
    bo.does(put(5, 6, 3));
    ada.does(() => {
      pick('game', 1);
      pressAlong([[4, 4]]);
      meet();
      expect(gameTiles(requireTab().map)).toEqual(['4,4', '5,6']);
      releasePointer(sampleAt([5, 4]));
    });
    expect(gameTiles(agreed())).toEqual(['4,4', '5,4', '5,6']);
    ada.does(undo);
    expect(gameTiles(agreed())).toEqual(['5,6']);
    ada.does(undo);
    expect(gameTiles(agreed())).toEqual(['5,6']);
    ada.does(redo);
    expect(gameTiles(agreed())).toEqual(['4,4', '5,4', '5,6']);
  });

  test('undo passes over a step that was painted over, and says so', () => {
    const { ada, bo, meet, agreed } = twoPeople();
    ada.does(put(1, 1, 1));
    ada.does(put(2, 2, 1));
    meet();
    bo.does(put(2, 2, 3));
    meet();
    ada.does(undo);
    expect(messages()).toEqual([expect.stringContaining('Undo passed over "Set tile"')]);
    ada.does(undo);
    expect(placed('game', agreed())).toEqual({ '2,2': { id: 3 } });
  });

  test('merged and joined edits are one step, and a new edit drops the undone ones', () => {
    const { ada, agreed, bytes } = twoPeople();
    for (const id of [1, 2, 3]) ada.does(put(1, 1, id, 'slider'));
    ada.does(() =>
      newEnvelope('position', () => applyEdit('Credit', (edit) => setMapInfo(edit, 'author', 'Ada'))),
    );
    const edited = writeMap(agreed());
    for (const step of [undo, undo]) ada.does(step);
    expect(writeMap(agreed())).toEqual(bytes);
    for (const step of [redo, redo]) ada.does(step);
    expect(writeMap(agreed())).toEqual(edited);
    for (const step of [undo, undo, put(9, 9, 1), undo, redo]) ada.does(step);
    expect(placed('game', agreed())).toEqual({ '9,9': { id: 1 } });
    expect(agreed().envelopes.size).toBe(0);
  });

  test('a tile lands where it was meant after rows that its author had not seen', () => {
    const { ada, bo, agreed } = twoPeople();
    ada.does(() => applyEdit('Insert rows', (edit) => spliceMap(edit, 'y', 2, 3)));
    bo.does(put(4, 4, 1));
    expect(gameTiles(agreed())).toEqual(['4,7']);
    expect([ada, bo].map(({ log }) => log.takeOthersMoves().length)).toEqual([0, 1]);
  });

  test('the design that follows a stroke reaches the other as it was made', () => {
    const { ada, bo, agreed } = twoPeople(templateMap('empty'));
    const before = bo.map();
    ada.does(() => {
      pick('game', 1);
      drag([
        [12, 10],
        [16, 10],
      ]);
    });
    expect(changeBetween(before, agreed()).grids.length).toBeGreaterThan(1);
    expect(bo.log.fold.entries).toHaveLength(1);
  });

  test('a long log is compacted, and keeps the edit of someone who was away', async () => {
    const { ada, bo, agreed } = twoPeople();
    bo.does(put(9, 9, 3));
    for (let count = 0; count < 1501; count++) ada.does(put(1, 1, 1 + (count % 2)));
    const compacting = ada.log.compactIfLong();
    ada.does(put(5, 5, 1));
    await compacting;
    expect(ada.doc.getArray(LOG_ARRAY).length).toBe(502);
    ada.does(undo);
    ada.does(undo);
    expect(placed('game', agreed())).toEqual({ '1,1': { id: 2 }, '9,9': { id: 3 } });
  });

  test('a stroke that the room refuses is taken back', () => {
    startEditor();
    const publish = (): never => {
      throw new Error('Too large.');
    };
    updateTab({ shared: { publish } });
    pick('game', 1);
    drag([[4, 4]]);
    expect([placed('game'), requireTab().gesture, messages()]).toEqual([{}, null, ['Too large.']]);
  });

  test('a read-only tab refuses every way of editing, and says why', () => {
    startEditor();
    pick('game', 1);
    updateTab({ shared: { refusal: READ_ONLY.view } });
    for (const edit of [put(1, 1, 1), undo, () => beginGesture('Drag')]) expect(edit).toThrow(READ_ONLY.view);
    drag([[1, 1]]);
    expect(messages()).toEqual([READ_ONLY.view]);
    expect(getTile(requireTab().map, 'game', 1, 1).id).toBe(0);
  });
});
