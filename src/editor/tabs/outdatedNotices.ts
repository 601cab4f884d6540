import { dismissNoticesWhere, wasSeen } from '../shell/notices.ts';
import { findTab, tabStore } from './tabs.ts';

/**
 * An error says why something did not happen, which is history once the person has gone on to something that
 * did. What one action reports and what it achieves come together, so only errors from before it go.
 * A passing remark would be read as being about another map that is shown, so it goes too, unless it offers something.
 */
export function dropOutdatedNotices(): void {
  tabStore.subscribe(({ active }, previous) =>
    dismissNoticesWhere(
      (notice) =>
        (notice.tabId !== undefined && !findTab(notice.tabId)) ||
        notice.applies?.() === false ||
        (notice.level === 'error' && !notice.lasting && wasSeen(notice)) ||
        (active !== null &&
          active.id !== previous.active?.id &&
          !notice.lasting &&
          !notice.action &&
          wasSeen(notice)),
    ),
  );
}
