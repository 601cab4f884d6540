import { use, type ClipboardEvent, type KeyboardEvent, type ReactElement } from 'react';
import { ComboBox, ComboBoxStateContext, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { attempt } from '../../../editor/shell/notices.ts';
import { completeSetting, linesOfText, storageProblem } from '../../../model/settings/index.ts';

interface SettingInputProps {
  readonly label: string;
  readonly text: string;
  readonly onType: (text: string) => void;
  readonly onSubmit: (lines: string[]) => void;
  /** Given when an existing line is edited: the field then takes the focus, and leaving it ends the editing. */
  readonly onCancel?: () => void;
}

function helpFor(text: string): ReturnType<typeof completeSetting> {
  if (storageProblem(text)) return { completions: [], usage: null };
  const { completions, usage } = completeSetting(text);
  return { completions: completions.filter(({ line }) => line !== text), usage };
}

function hasHelp(text: string): boolean {
  const { completions, usage } = helpFor(text);
  return completions.length > 0 || usage !== null;
}

interface LineFieldProps extends Pick<SettingInputProps, 'label' | 'onCancel'> {
  readonly onSubmit: (text: string) => void;
}

/** Adds a console's habits to the combo box: Tab completes, Enter submits, and several lines can be pasted. */
function LineField({ label, onSubmit, onCancel }: LineFieldProps): ReactElement {
  const box = use(ComboBoxStateContext);
  const text = box?.inputValue ?? '';
  const submit = (whole: string): void => {
    box?.setOpen(false);
    onSubmit(whole);
  };
  // This runs after the combo box's own handler, and still sees the state from before the key.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!box || event.nativeEvent.isComposing) return;
    const { key, shiftKey } = event;
    const first = box.isOpen ? helpFor(text).completions.at(0) : undefined;
    const chosen = box.isOpen ? box.selectionManager.focusedKey : null;
    if (key === 'Tab' && !shiftKey && first) {
      box.setInputValue(String(chosen ?? first.line));
      box.setOpen(true);
    } else if (key === 'Enter' && chosen === null && !storageProblem(text)) submit(text);
    else if (key === 'Escape' && !first) onCancel?.();
    else return;
    event.preventDefault();
  };
  const onPaste = (event: ClipboardEvent<HTMLInputElement>): void => {
    const pasted = event.clipboardData.getData('text/plain');
    if (linesOfText(pasted).length < 2) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    submit(text.slice(0, selectionStart ?? 0) + pasted + text.slice(selectionEnd ?? 0));
  };
  return (
    <Input
      className="input"
      title={label}
      placeholder={`${label} (↓ lists them)`}
      onChange={({ target: { value } }) => box?.setOpen(value !== '' && hasHelp(value))}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
    />
  );
}

/** A console line with completion. Enter takes the line as typed unless the arrow keys chose a completion. */
export function SettingInput({ label, text, onType, onSubmit, onCancel }: SettingInputProps): ReactElement {
  const problem = storageProblem(text);
  const { completions, usage } = helpFor(text);
  const hint = [usage, completions.length > 0 && 'Tab completes'].filter(Boolean).join(' · ');
  const submit = (whole: string): void => attempt(() => onSubmit(linesOfText(whole)));
  const onBlur = (): void => {
    if (!onCancel || problem) return;
    // To delete an emptied line here would move the rows under the click that took the focus away.
    if (linesOfText(text).length === 0) onCancel();
    else submit(text);
  };
  return (
    <ComboBox
      className="setting-input"
      aria-label={label}
      autoFocus={onCancel !== undefined}
      allowsCustomValue
      allowsEmptyCollection={hasHelp(text)}
      menuTrigger="manual"
      validationBehavior="aria"
      isInvalid={problem !== null}
      items={completions}
      inputValue={text}
      onInputChange={onType}
      value={null}
      onChange={(line) => line !== null && onType(String(line))}
      onBlur={onBlur}
    >
      <LineField label={label} onSubmit={submit} onCancel={onCancel} />
      {problem && (
        <p className="field-error" role="alert">
          {problem}
        </p>
      )}
      <Popover className="popover setting-completions" offset={2}>
        <ListBox className="menu" aria-label="Completions" shouldFocusOnHover={false}>
          {completions.map(({ text: word, help, line }) => (
            <ListBoxItem key={line} id={line} className="menu-item" textValue={word}>
              <code>{word}</code>
              <span className="soft clip">{help}</span>
            </ListBoxItem>
          ))}
        </ListBox>
        {/* A click here must not take the focus from the field. */}
        <p className="soft setting-usage" onMouseDown={(event) => event.preventDefault()}>
          {hint}
        </p>
      </Popover>
    </ComboBox>
  );
}
