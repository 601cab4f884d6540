import { expect, test } from 'vitest';
import { newMap } from '../../model/newRecords.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { markNoticesSeen, noticeStore, notify } from '../shell/notices.ts';
import { dropOutdatedNotices } from './outdatedNotices.ts';
import { addTab } from './tabs.ts';

dropOutdatedNotices();

test('a passing remark does not follow the person to another map', () => {
  startEditor();
  notify('warning', 'passing');
  notify('warning', 'lasting', { lasting: true });
  notify('info', 'an offer', { action: { label: 'Bring it back', run: () => undefined } });
  markNoticesSeen();
  notify('info', 'about this very switch');
  addTab(newMap(), 'other.map');
  expect(noticeStore.getState().notices.map(({ message }) => message)).toEqual([
    'lasting',
    'an offer',
    'about this very switch',
  ]);
});
