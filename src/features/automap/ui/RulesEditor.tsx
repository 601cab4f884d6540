import type { EditorView } from '@codemirror/view';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { randomSeed } from '../../../edit/automap/automapLayer.ts';
import { firstError } from '../../../edit/automap/rules.ts';
import { planPass } from '../../../edit/automap/textPass.ts';
import { activeTab } from '../../../editor/tabs/tabs.ts';
import { LevelIcon } from '../../../ui/kit/LevelIcon.tsx';
import { applyRules } from '../automapActions.ts';
import { previewPass } from '../passes.ts';
import { draftStore, ownRulesText, setDraft, setOwnRules } from '../rulesLibrary.ts';
import { pinPreview } from '../../../editor/tabs/editing.ts';
import { fileServices } from '../../../editor/files/fileServices.ts';
import { attempt, notify } from '../../../editor/shell/notices.ts';
import type { TileLayer } from '../../../model/records.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Checkbox, Select } from '../../../ui/kit/Choices.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { createCodeView, goToLine } from './codeView.ts';
import { useOutline } from './useOutline.ts';
import './automap.css';

const PREVIEW_DELAY_MS = 200;
const MOST_PROBLEMS = 50;

interface RulesEditorProps {
  readonly layer: TileLayer;
  readonly name: string;
  readonly savedText: string;
  readonly referenceId: number | undefined;
}

export function RulesEditor({ layer, name, savedText, referenceId }: RulesEditorProps): ReactElement {
  const text = useStore(draftStore, ({ texts }) => texts.get(name)) ?? savedText;
  const ruleSet = useOutline(name, text, savedText);
  const [caretLine, setCaretLine] = useState(() => ruleSet.configs[layer.automapper?.config ?? 0]?.line ?? 1);
  const [isPreviewing, setPreviewing] = useState(false);
  // With a seed of 0, Apply must still give what the preview showed.
  const [spareSeed] = useState(randomSeed);
  const seed = layer.automapper?.seed || spareSeed;
  const position = Math.max(
    0,
    ruleSet.configs.findLastIndex(({ line }) => line <= caretLine),
  );
  const canRun = position < ruleSet.configs.length && !firstError(ruleSet, position);
  const { isCurrent } = ruleSet;
  const history = useTab((tab) => tab.history);
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  useEffect(() => {
    if (!host.current) return undefined;
    const created = createCodeView(host.current, text, {
      onText(typed) {
        setDraft(name, typed);
        setPreviewing(draftStore.getState().texts.has(name));
      },
      onCaretLine: setCaretLine,
    });
    view.current = created;
    goToLine(created, caretLine);
    return () => {
      created.destroy();
      pinPreview(null);
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the text and the caret are only where it starts
  }, [name]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== text)
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    if (!isPreviewing || !canRun) return pinPreview(null);
    if (!isCurrent) return undefined;
    const unwanted = new AbortController();
    const pin = async (): Promise<void> => {
      const map = activeTab()?.map;
      // The layer can go before this panel hears of it.
      if (map?.grids.get(layer.id)?.kind !== 'design') return;
      const pass = planPass(map, layer.id, { rules: text, position, seed, referenceId });
      const grid = await previewPass(pass, unwanted.signal);
      if (unwanted.signal.aborted) return;
      pinPreview((edit) => {
        // After an edit of the layer, its own tiles show until the next pass is ready.
        if (edit.map.grids.get(layer.id) === pass.grid) edit.setGrid(layer.id, grid);
      });
    };
    const timer = setTimeout(() => attempt(pin), PREVIEW_DELAY_MS);
    return () => {
      clearTimeout(timer);
      unwanted.abort();
    };
  }, [isPreviewing, canRun, isCurrent, text, position, seed, referenceId, layer.id, history]);

  const jumpTo = (line: number): void => {
    if (view.current) goToLine(view.current, line);
  };
  const apply = (): Promise<void> => {
    setPreviewing(false);
    return applyRules(layer, name, { rules: text, position, seed, referenceId });
  };
  const reset = (): void => {
    setOwnRules(name, null);
    notify('info', `Your rules for ${name} were removed.`, {
      action: { label: 'Restore', run: () => setOwnRules(name, text) },
    });
  };
  const download = (): void =>
    fileServices.get().download(new Blob([text], { type: 'text/plain' }), `${name}.rules`);
  const isOwn = ownRulesText(name) !== undefined;

  return (
    <div className="rules-editor">
      {/* Outside the shadow root, events seem to come from this element, so it must read as a text field. */}
      <div ref={host} className="rules-code" contentEditable tabIndex={-1} />
      <div className="rules-side stack">
        <div className="row">
          <strong className="grow clip">{name}.rules</strong>
          <span className="soft">
            {text !== savedText ? 'Not applied' : isOwn ? 'Yours' : text ? 'The game’s' : 'New'}
          </span>
        </div>
        <Select
          label="Section"
          value={position}
          options={ruleSet.configs.map((section, value) => ({ value, label: section.name }))}
          placeholder="Type a [name] line"
          isDisabled={ruleSet.configs.length === 0}
          onChange={(value) => jumpTo(ruleSet.configs[value].line)}
        />
        <Checkbox isSelected={isPreviewing} onChange={setPreviewing}>
          Preview on the map
        </Checkbox>
        <div className="row">
          <TextButton
            className="primary"
            tip="Keep these rules and run the section on the layer"
            isDisabled={!canRun || !isCurrent}
            onPress={apply}
          >
            Apply
          </TextButton>
          <TextButton tip={`Download ${name}.rules`} isDisabled={!text} onPress={download}>
            Export
          </TextButton>
          <TextButton
            tip="Go back to the game’s rules"
            isDisabled={!isOwn && text === savedText}
            onPress={reset}
          >
            Reset
          </TextButton>
        </div>
        <ul className="rules-problems" aria-label="Problems in the rules">
          {ruleSet.problems.slice(0, MOST_PROBLEMS).map(({ line, severity, message }, index) => (
            <li key={index} data-severity={severity}>
              <LevelIcon level={severity} />
              <TextButton
                className="quiet"
                tip={`Go to this ${severity}`}
                onPress={() => {
                  jumpTo(line);
                  view.current?.focus();
                }}
              >
                Line {line}
              </TextButton>
              <span>{message}</span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
