import type { ClipboardKind } from '../clipboard/clipboardKind.ts';

export const quadClipboard: ClipboardKind = {
  name: 'quads',
  canCopy: () => false,
  copy: () => null,
  cut() {},
  paste() {},
};
