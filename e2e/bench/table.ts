import { median, type Row } from './figure.ts';

const HEADINGS = ['Figure', 'Median', 'Range', 'Baseline', 'Ratio', 'Target', ''];

const rounded = (value: number): string => String(value >= 100 ? Math.round(value) : +value.toPrecision(3));

export function measuredCells(row: Row, samples: ReadonlyMap<string, number[]>): string[] {
  const samplesOf = (name: string): number[] => samples.get(name) ?? [];
  if ([row.value, row.baseline ?? row.value].some((name) => !samples.has(name))) return [row.label, 'FAILED'];
  const { label, unit, atMost } = row;
  const values = samplesOf(row.value);
  const baseline = row.baseline ? median(samplesOf(row.baseline)) : null;
  const judged = median(values) / (baseline ?? 1);
  return [
    label,
    `${rounded(median(values))} ${unit}`,
    `${rounded(Math.min(...values))} to ${rounded(Math.max(...values))}`,
    baseline === null ? '' : `${rounded(baseline)} ${unit} (${row.baseline})`,
    baseline === null ? '' : judged.toFixed(2),
    atMost === undefined ? '' : `≤ ${atMost}`,
    atMost === undefined ? '' : judged <= atMost ? 'met' : 'MISSED',
  ];
}

export function formatTable(rows: readonly string[][]): string {
  const all = [HEADINGS, ...rows];
  const widths = HEADINGS.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  return all
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
