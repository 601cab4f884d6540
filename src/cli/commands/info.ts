import { parseArgs } from 'node:util';
import { assetWarnings } from '../../mapfile/index.ts';
import { summariseMap, type LayerSummary, type MapSummary } from '../../review/summary.ts';
import { describeBytes } from '../../model/words.ts';
import { sizeReport } from '../../toolkit/sizeReport.ts';
import { ExitCode, type Command } from '../command.ts';
import { readMapFile } from '../files.ts';
import { printJson, printLines } from '../output.ts';

const DIALECT_NAMES = { ddnet: 'DDNet', '0.6': 'Teeworlds 0.6', '0.7': 'Teeworlds 0.7' };
const LARGEST_PARTS = 12;

function describeLayer({ name, kind, width, height, count, asset }: LayerSummary): string {
  const size = width === undefined ? count : `${width} × ${height}`;
  return `    ${name.padEnd(13)} ${kind.padEnd(8)} ${String(size ?? '').padEnd(12)} ${asset ?? ''}`.trimEnd();
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines] : [];

function describeMap({ info, settings, groups, images, sounds, envelopes }: MapSummary): string[] {
  return [
    ...Object.entries(info).flatMap(([field, text]) => (text ? `${field}: ${text}` : [])),
    ...section(
      'Groups and layers',
      groups.flatMap(({ name, layers }) => [`  ${name}`, ...layers.map(describeLayer)]),
    ),
    ...section(
      'Images',
      images.map(
        ({ name, width, height, external }) =>
          `  ${name} (${width} × ${height}, ${external ? 'external' : 'embedded'})`,
      ),
    ),
    ...section(
      'Sounds',
      sounds.map(({ name, bytes }) => `  ${name} (${bytes === null ? 'external' : describeBytes(bytes)})`),
    ),
    ...section(
      'Envelopes',
      envelopes.length > 0
        ? [`  ${envelopes.length}, with ${envelopes.reduce((sum, { points }) => sum + points, 0)} points`]
        : [],
    ),
    ...section(
      'Server settings',
      settings.map((line) => `  ${line}`),
    ),
  ];
}

export const info: Command = {
  name: 'info',
  usage: 'FILE [--json]',
  summary: "Show a map's dialect, layers and assets, and where its bytes go.",
  details: '  --json  Print one JSON object, with every part of the file under "sizes".',

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { json: { type: 'boolean' } },
      allowPositionals: true,
    });
    if (positionals.length !== 1) throw new Error('"info" takes one map file.');
    const [file] = positionals;
    const opened = await readMapFile(file);
    const summary = summariseMap(opened.map);
    const sizes = sizeReport(opened.bytes);
    const warnings = [...opened.warnings, ...assetWarnings(opened.map)].map(({ message }) => message);
    if (values.json) {
      printJson({ file, bytes: opened.bytes.length, ...summary, sizes, warnings });
      return ExitCode.ok;
    }
    const rest = sizes.slice(LARGEST_PARTS);
    const parts = [
      ...sizes.slice(0, LARGEST_PARTS),
      ...(rest.length > 0
        ? [{ label: `${rest.length} smaller parts`, bytes: rest.reduce((sum, part) => sum + part.bytes, 0) }]
        : []),
    ];
    printLines(
      `${file}: ${DIALECT_NAMES[summary.dialect]}, ${describeBytes(opened.bytes.length)}`,
      ...describeMap(summary),
      ...section(
        'Where the bytes go',
        parts.map(({ label, bytes }) => `${describeBytes(bytes).padStart(11)}  ${label}`),
      ),
      ...section(
        'Damage',
        warnings.map((warning) => `  ${warning}`),
      ),
    );
    return ExitCode.ok;
  },
};
