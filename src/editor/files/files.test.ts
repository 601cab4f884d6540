import { beforeEach, describe, expect, test, vi } from 'vitest';
import { getTile, setTile } from '../../edit/tileAccess.ts';
import { transact } from '../../edit/transaction.ts';
import { readMap, writeMap } from '../../mapfile/index.ts';
import { newMap } from '../../model/newRecords.ts';
import { fakeDiskFile, provideFakeFiles } from '../../testing/fakeFiles.ts';
import { dialogStore } from '../shell/dialogs.ts';
import { hasUnwrittenWork } from '../shell/leaving.ts';
import { markNoticesSeen, noticeStore, notify } from '../shell/notices.ts';
import { applyEdit, beginGesture } from '../tabs/editing.ts';
import { dropOutdatedNotices } from '../tabs/outdatedNotices.ts';
import { isUnsaved, removeTab, requireTab, tabStore } from '../tabs/tabs.ts';
import { holdFilesForLink, takeFiles, takeHandles } from './incomingFiles.ts';
import { createMap } from './mapFiles.ts';
import { openFile } from './openFile.ts';
import { closeMap, saveMap, saveTo } from './saving.ts';
import { fileTakers } from './fileTaker.ts';

const marking = (id: number) => (edit) => setTile(edit, 'game', 1, 1, { id });
const marked = (id: number) => writeMap(transact(newMap(), marking(id)));
const mark = (id: number) => applyEdit('Paint', marking(id));
const markOf = (map) => getTile(map, 'game', 1, 1).id;
const openMarks = () => tabStore.getState().tabs.map(({ name, map }) => [name, markOf(map)]);
const messages = () => noticeStore.getState().notices.map(({ message }) => message);

let files: ReturnType<typeof provideFakeFiles>;
let disk: ReturnType<typeof fakeDiskFile>;
const onDisk = async () => markOf(readMap(new Uint8Array(await disk.file.arrayBuffer())).map);

function holdWrites(): () => void {
  let release;
  files.writing = new Promise((resolve) => (release = resolve));
  return release;
}

dropOutdatedNotices();

beforeEach(async () => {
  files = provideFakeFiles();
  tabStore.setState({ tabs: [], active: null });
  noticeStore.setState({ notices: [] });
  disk = fakeDiskFile('a.map', marked(1));
  await takeHandles([disk]);
});

describe('saving', () => {
  test.each([
    ['an edit', () => mark(3), [['a.map', 3]]],
    ['a stroke that has not ended', () => beginGesture('Stroke').add(marking(3)), [['a.map', 3]]],
    ['nothing', () => undefined, []],
  ])('"Save and close" with %s during the save', async (_, edit, leftOpen) => {
    mark(2);
    const release = holdWrites();
    const closing = closeMap();
    dialogStore.getState().question.settle('save');
    await vi.waitFor(() => expect(hasUnwrittenWork()).toBe(true));
    edit();
    release();
    await closing;
    expect([await onDisk(), openMarks(), hasUnwrittenWork()]).toEqual([2, leftOpen, false]);
  });

  test('a refused permission downloads, says so, and leaves the file for the next save', async () => {
    mark(2);
    files.mayWrite = false;
    await saveMap();
    expect([await onDisk(), files.downloads]).toEqual([1, ['a.map']]);
    expect(messages()).toEqual([expect.stringContaining('did not allow writing')]);
    files.mayWrite = true;
    await saveMap();
    expect([await onDisk(), messages()]).toEqual([2, ['Saved a.map.']]);
  });

  test('a save that follows a slow "Save as" goes to the new file', async () => {
    const other = fakeDiskFile('b.map', marked(0));
    const release = holdWrites();
    const savingAs = saveTo({ name: 'b.map', handle: other });
    mark(2);
    const saving = saveMap();
    release();
    await Promise.all([savingAs, saving]);
    expect([await onDisk(), openMarks(), isUnsaved(requireTab())]).toEqual([1, [['b.map', 2]], false]);
  });
});

describe('opening what is open', () => {
  const follow = (id: number) => openFile(new Blob([marked(id)]), 'b.map', { url: 'b.map' });

  test('a file goes to its tab, also after it was saved, and also without a handle', async () => {
    const { id } = requireTab();
    const original = disk.file;
    mark(2);
    await saveMap();
    createMap();
    await takeHandles([disk]);
    expect(requireTab().id).toBe(id);
    await takeFiles([{ file: original, path: 'a.map' }]);
    expect(tabStore.getState().tabs).toHaveLength(2);
    await noticeStore.getState().notices.at(-1).action.run();
    expect(openMarks().at(-1)).toEqual(['a (original).map', 1]);
  });

  test('a twin in another folder is a file of its own', async () => {
    await takeHandles([fakeDiskFile('a.map', marked(1))]);
    expect(tabStore.getState().tabs.map(({ file }) => file.handle === disk)).toEqual([true, false]);
  });

  test('a file that another program changed replaces its tab', async () => {
    disk.put(marked(9));
    await takeHandles([disk]);
    expect(openMarks()).toEqual([['a.map', 9]]);
  });

  test('an address opens once, and as it is today, beside any unsaved work on it', async () => {
    removeTab(requireTab().id);
    await Promise.all([follow(1), follow(1)]);
    mark(2);
    await follow(1);
    expect(openMarks()).toEqual([['b.map', 2]]);
    await follow(3);
    expect(openMarks()).toEqual([
      ['b (your edits).map', 2],
      ['b.map', 3],
    ]);
    expect(tabStore.getState().tabs.map(({ url }) => url)).toEqual([undefined, 'b.map']);
  });
});

describe('an error notice', () => {
  test('outlasts what the same action achieves, and goes when the person works on', () => {
    notify('error', 'Passing');
    notify('error', 'Lasting', { lasting: true });
    mark(2);
    markNoticesSeen();
    expect(messages()).toEqual(['Passing', 'Lasting']);
    mark(3);
    expect(messages()).toEqual(['Lasting']);
  });

  test('of a failed save stays until a save works or the map closes', async () => {
    const { put } = disk;
    const fail = async () => {
      disk.put = () => Promise.reject(new Error('The disk is full.'));
      await saveMap();
      markNoticesSeen();
      mark(markOf(requireTab().map) + 1);
      expect(messages()).toContain('Cannot write a.map. The disk is full.');
    };
    await fail();
    disk.put = put;
    await saveMap();
    expect(messages()).toEqual(['Saved a.map.']);
    await fail();
    removeTab(requireTab().id);
    expect(messages()).toEqual(['Saved a.map.']);
  });
});

describe('files for a map', () => {
  const pictures = ['1.png', '2.png'].map((name) => ({ file: new File([], name), path: name }));
  function receivers(afterEach = () => undefined): string[] {
    const names = [];
    const take = async (_, tab) => (names.push(tab.name), afterEach());
    fileTakers.provide([{ accepts: ({ path }) => path.endsWith('.png'), take }]);
    return names;
  }

  test('all go to the map that they were dropped on, though another is shown meanwhile', async () => {
    const names = receivers(createMap);
    await takeFiles(pictures);
    expect(names).toEqual(['a.map', 'a.map']);
  });

  test('they wait for a link, and for a map that is being opened', async () => {
    const names = receivers();
    const open = (name) => openFile(new Blob([marked(2)]), name);
    holdFilesForLink(new Promise((resolve) => setTimeout(resolve)).then(() => open('linked.map')));
    await takeFiles([pictures[0]]);
    await Promise.all([open('dropped.map'), takeFiles([pictures[1]])]);
    expect(names).toEqual(['linked.map', 'dropped.map']);
  });
});
