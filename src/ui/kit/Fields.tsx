import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Input, Label, Text, TextField as AriaTextField } from 'react-aria-components';
import { attempt } from '../../editor/shell/notices.ts';
import { utf8Length } from '../../model/bytes.ts';
import { clamp } from '../../model/numbers.ts';
import { parseTypedNumber, type NumberRange } from './typedNumber.ts';

interface FieldProps {
  readonly label: string;
  /** Leaves the label to screen readers, for a field that shares a row. */
  readonly bare?: boolean;
  readonly placeholder?: string;
  readonly isDisabled?: boolean;
  readonly autoFocus?: boolean;
  /** Controls that follow the input on its row. */
  readonly children?: ReactNode;
}

interface CheckedFieldProps extends FieldProps {
  readonly text: string;
  readonly problemWith: (text: string) => string | null;
  readonly onCommit: (text: string) => void;
  readonly onStep?: (steps: number, text: string) => void;
}

/** Hands its text over on Enter or on leaving, and only if nothing is wrong with it. Escape reverts. */
export function CheckedField({
  label,
  bare,
  text,
  problemWith,
  onCommit,
  onStep,
  placeholder,
  children,
  ...props
}: CheckedFieldProps): ReactElement {
  const [edit, setEdit] = useState<{ over: string; typed: string } | null>(null);
  const typed = edit?.over === text ? edit.typed : null;
  const problem = typed === null ? null : problemWith(typed);
  const commit = (): void => {
    if (typed === null || problem) return;
    setEdit(null);
    if (typed !== text) attempt(() => onCommit(typed));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && problem) event.preventDefault();
    else if (event.key === 'Enter') commit();
    else if (event.key === 'Escape' && typed !== null) {
      // With nothing to revert, the key is for the dialog around the field.
      if (typed !== text) event.stopPropagation();
      setEdit(null);
    } else if (onStep && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault();
      setEdit(null);
      attempt(() => onStep((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1), typed ?? text));
    }
  };
  return (
    <AriaTextField
      {...props}
      className={bare ? 'field bare' : 'field'}
      aria-label={bare ? label : undefined}
      value={typed ?? text}
      onChange={(value) => setEdit({ over: text, typed: value })}
      isInvalid={problem !== null}
      validationBehavior="aria"
      autoComplete="off"
      spellCheck="false"
    >
      {!bare && <Label>{label}</Label>}
      <div className="row">
        <Input
          className="input"
          placeholder={placeholder}
          title={bare ? label : undefined}
          data-entered={typed === null || undefined}
          onKeyDown={onKeyDown}
          onBlur={commit}
          onFocus={(event) => onStep && event.target.select()}
        />
        {children}
      </div>
      {problem && (
        <Text slot="errorMessage" className="field-error" role="alert">
          {problem}
        </Text>
      )}
    </AriaTextField>
  );
}

interface NumberFieldProps extends FieldProps, NumberRange {
  /** Null when the things being edited differ. */
  readonly value: number | null;
  readonly step?: number;
  readonly onCommit: (value: number) => void;
}

export function NumberField({
  value,
  min,
  max,
  decimals = 0,
  step = 1,
  onCommit,
  ...props
}: NumberFieldProps): ReactElement {
  const parse = (text: string): number | string => parseTypedNumber(text, { min, max, decimals });
  const rounded = (number: number): number => Number(number.toFixed(decimals));
  return (
    <CheckedField
      placeholder={value === null ? 'Mixed' : undefined}
      {...props}
      text={value === null ? '' : String(rounded(value))}
      problemWith={(text) => {
        const parsed = parse(text);
        return typeof parsed === 'string' ? parsed : null;
      }}
      onCommit={(text) => onCommit(Number(parse(text)))}
      onStep={(steps, text) => {
        const parsed = parse(text);
        const from = typeof parsed === 'number' ? parsed : (value ?? 0);
        onCommit(clamp(rounded(from + steps * step), min, max));
      }}
    />
  );
}

interface NameFieldProps extends FieldProps {
  readonly value: string;
  readonly maxBytes: number;
  readonly onCommit: (value: string) => void;
}

/** Text that the file stores in a fixed number of UTF-8 bytes. */
export function NameField({ value, maxBytes, ...props }: NameFieldProps): ReactElement {
  const problemWith = (text: string): string | null => {
    if (text.includes('\0')) return 'The text cannot hold a NUL character.';
    return utf8Length(text) > maxBytes
      ? `Too long: ${utf8Length(text)} bytes, and the map holds ${maxBytes}.`
      : null;
  };
  return <CheckedField placeholder="Unnamed" {...props} text={value} problemWith={problemWith} />;
}

/** One label for several bare fields, such as x and y. */
export function FieldRow({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      <div className="row">{children}</div>
    </div>
  );
}
