import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { KEYWORDS } from '../../../edit/automap/parseRules.ts';
import { outlineOf } from '../passes.ts';

const EXAMPLE = '[My rules]\nIndex 1\n\nIndex 16\nPos 0 -1 EMPTY';

const language = StreamLanguage.define({
  languageData: { commentTokens: { line: '#' } },
  token(stream) {
    if (stream.sol()) {
      if (stream.match(/^\[.*/)) return 'heading';
      if (KEYWORDS.some((keyword) => stream.match(keyword))) return 'keyword';
      stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^#.*/)) return 'comment';
    if (stream.match(/^[+-]?\d+\.?\d*%?/)) return 'number';
    if (stream.match(/^(EMPTY|FULL|INDEX|NOTINDEX|OR|NONE|XFLIP|YFLIP|ROTATE)\b/)) return 'atom';
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.heading, color: 'var(--text)', fontWeight: 'bold' },
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: tags.atom, color: 'var(--good)' },
  { tag: tags.number, color: 'var(--warning)' },
  { tag: tags.comment, color: 'var(--text-soft)', fontStyle: 'italic' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--field)' },
  '&.cm-focused': { outline: 'none' },
  '&.cm-focused::after': {
    content: '""',
    position: 'absolute',
    inset: 0,
    zIndex: 300,
    border: '2px solid var(--accent)',
    pointerEvents: 'none',
  },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-placeholder': { color: 'var(--text-soft)' },
  '.cm-tooltip': {
    backgroundColor: 'var(--raised)',
    color: 'var(--text)',
    border: '1px solid var(--line-strong)',
  },
  '.cm-scroller': { fontFamily: 'var(--mono)' },
  '.cm-gutters': { backgroundColor: 'var(--panel)', color: 'var(--text-soft)', border: 'none' },
  '.cm-activeLine': { backgroundColor: 'var(--row-hover)' },
  '.cm-lintRange': { backgroundImage: 'none', textDecoration: 'underline dotted 2px var(--warning-mark)' },
  '.cm-lintRange-error': { textDecoration: 'underline wavy var(--danger)' },
});

const problems = linter(
  async ({ state: { doc } }) =>
    (await outlineOf(doc.toString())).problems.map(({ line, severity, message }) => {
      const { from, to } = doc.line(line);
      return { from, to, severity, message };
    }),
  { delay: 250 },
);

function replaceSelection(view: EditorView, text: string): boolean {
  if (view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

/** Left to replace coloured text itself, Chromium keeps the colour in an inline style, which the page forbids. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data }, view) =>
    inputType === 'insertText' && data !== null && replaceSelection(view, data),
  compositionstart: (_, view) => void replaceSelection(view, ''),
});

export interface CodeListeners {
  onText(text: string): void;
  onCaretLine(line: number): void;
}

/** In a shadow root CodeMirror adopts its style sheet, so the page need not allow inline styles. */
export function createCodeView(host: HTMLElement, text: string, listeners: CodeListeners): EditorView {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  return new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      placeholder(EXAMPLE),
      language,
      syntaxHighlighting(colours),
      theme,
      problems,
      typingOverSelection,
      EditorView.contentAttributes.of({ 'aria-label': 'Rules text', tabindex: '0' }),
      EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
        if (docChanged) listeners.onText(state.doc.toString());
        if (docChanged || selectionSet)
          listeners.onCaretLine(state.doc.lineAt(state.selection.main.head).number);
      }),
    ],
  });
}

export function goToLine(view: EditorView, line: number): void {
  const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'start' }) });
}
