import { createStore } from 'zustand/vanilla';
import { MissingRecordError } from '../../model/document.ts';
import { describeError } from '../../model/words.ts';

export interface NoticeAction {
  readonly label: string;
  readonly run: () => unknown;
}

export interface Notice {
  /** A notice replaces an earlier one with the same key. */
  readonly key: string;
  readonly level: 'info' | 'warning' | 'error';
  readonly message: string;
  readonly details?: readonly string[];
  readonly action?: NoticeAction;
  readonly otherAction?: NoticeAction;
  /** Stays until it is dismissed. Otherwise an error stays until the person works on, and the rest for seconds. */
  readonly lasting?: boolean;
  /** Tells what an edit did, so it goes when the person undoes. */
  readonly isAboutEdit?: boolean;
  /** The map that it is about. It goes when that closes. */
  readonly tabId?: string;
  /** Asked whenever a map changes or another is shown. The notice goes once this is false. */
  readonly applies?: () => boolean;
}

const MOST_NOTICES = 4;

export const noticeStore = createStore<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

export function notify(level: Notice['level'], message: string, extras: Partial<Notice> = {}): void {
  const notice: Notice = { key: message, level, message, ...extras };
  noticeStore.setState(({ notices }) => ({
    notices: [...notices.filter(({ key }) => key !== notice.key), notice].slice(-MOST_NOTICES),
  }));
}

export function dismissNoticesWhere(isOver: (notice: Notice) => boolean): void {
  const { notices } = noticeStore.getState();
  if (notices.some(isOver)) noticeStore.setState({ notices: notices.filter((notice) => !isOver(notice)) });
}

export function dismissNotice(key: string): void {
  dismissNoticesWhere((notice) => notice.key === key);
}

const seen = new WeakSet<Notice>();

/** For when the person begins something new, with these notices on the screen. */
export function markNoticesSeen(): void {
  for (const notice of noticeStore.getState().notices) seen.add(notice);
}

export function wasSeen(notice: Notice): boolean {
  return seen.has(notice);
}

export function messageOf(error: unknown): string {
  if (error instanceof MissingRecordError) return `The ${error.noun} is no longer in the map.`;
  return describeError(error);
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

export function reportError(error: unknown): void {
  if (!isCancellation(error)) notify('error', messageOf(error));
}

/** Runs something that a person asked for. A failure becomes a notice. */
export function attempt(action: () => unknown): void {
  try {
    const result = action();
    if (result instanceof Promise) result.catch(reportError);
  } catch (error) {
    reportError(error);
  }
}
