import { parseArgs } from 'node:util';
import type { MapDocument } from '../../model/document.ts';
import { newMap } from '../../model/newRecords.ts';
import { regionArea } from '../../model/region.ts';
import { CHANGE_SIGNS, type Difference } from '../../review/diff/differences.ts';
import { diffMaps } from '../../review/diff/diffMaps.ts';
import { placesOf } from '../../review/diff/places.ts';
import { counted } from '../../model/words.ts';
import { ExitCode, type Command } from '../command.ts';
import { readMapFile } from '../files.ts';
import { printError, printJson, printLines } from '../output.ts';

const JSON_FORMAT = 1;
const MOST_PLACES_SHOWN = 6;

/** Git names /dev/null for the missing side of a map that was added or deleted. */
async function readSide(path: string): Promise<{ map: MapDocument; warnings: string[] }> {
  if (path === '/dev/null' || path === 'nul') {
    const blank = newMap();
    const header = { ...blank.header, groupIds: [] };
    return {
      map: { ...blank, header, groups: new Map(), layers: new Map(), grids: new Map() },
      warnings: [],
    };
  }
  const { map, warnings } = await readMapFile(path);
  return { map, warnings: warnings.map(({ message }) => `${path}: ${message}`) };
}

function linesOf({ subject, change, name, details, cells }: Difference): string[] {
  const places = cells && change === 'changed' ? placesOf(cells) : [];
  const shown = places
    .slice(0, MOST_PLACES_SHOWN)
    .map(({ x, y, width, height }) => `at ${x}, ${y} (${width} × ${height})`);
  if (places.length > shown.length)
    shown.push(`and in ${counted(places.length - shown.length, 'more place')}`);
  const title = subject === 'info' || subject === 'settings' ? name : `${subject} ${name}`;
  return [`${CHANGE_SIGNS[change]} ${title}`, ...[...details, ...shown].map((line) => `    ${line}`)];
}

function jsonOf({ subject, change, name, details, cells, shiftTiles, seams, shapes }: Difference): object {
  return {
    subject,
    change,
    name,
    details,
    cells: cells && { count: regionArea(cells), places: placesOf(cells) },
    shiftTiles,
    seams,
    shapes: shapes?.map((shape) => ({ change: shape.change, index: shape.index })),
  };
}

async function report(paths: readonly string[], asJson: boolean): Promise<ExitCode> {
  const [before, after] = [await readSide(paths[0]), await readSide(paths[1])];
  const differences = diffMaps(before.map, after.map);
  const warnings = [...before.warnings, ...after.warnings];
  const same = differences.length === 0;
  if (asJson) printJson({ format: JSON_FORMAT, same, differences: differences.map(jsonOf), warnings });
  else {
    printLines(...warnings.map((warning) => `Warning: ${warning}`));
    for (const difference of differences) printLines(...linesOf(difference));
    printLines(same ? 'The maps have the same content.' : `${counted(differences.length, 'difference')}.`);
  }
  return same ? ExitCode.ok : ExitCode.findings;
}

/** Git passes a path, then file, hash and mode of each side, and for a rename the new path and a header. */
function isGitCall(args: readonly string[]): boolean {
  return [7, 8, 9].includes(args.length) && [args[3], args[6]].every((mode) => /^(\d{6}|\.)$/.test(mode));
}

/** Any exit code but 0 would make git give up on the files that follow. */
async function reportToGit(args: readonly string[], asJson: boolean): Promise<ExitCode> {
  if (!asJson) printLines(`teesmith diff a/${args[0]} b/${args[7] ?? args[0]}`);
  await report([args[1], args[4]], asJson).catch(printError);
  return ExitCode.ok;
}

export const diff: Command = {
  name: 'diff',
  usage: 'A B [--json]',
  summary: 'List what differs in the content of two maps.',
  details: [
    'Compression, block order and the order of images, sounds and envelopes do not count.',
    'Lines start with + (added in B), - (removed) or ~ (changed). Positions are tiles of B.',
    'Exits with 0 if the maps are the same, 1 if they differ and 2 if one cannot be read.',
    '',
    '  --json  Print one JSON value.',
    '',
    'To have "git diff" use it:',
    '  echo "*.map diff=teesmith" >> .gitattributes',
    '  git config diff.teesmith.command "teesmith diff"',
  ].join('\n'),
  async run(args) {
    const gitArgs = args[0] === '--json' ? args.slice(1) : args;
    if (isGitCall(gitArgs)) return reportToGit(gitArgs, gitArgs !== args);
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' } },
    });
    if (positionals.length === 1 && process.env.GIT_DIFF_PATH_COUNTER) {
      printLines(`${positionals[0]} is unmerged.`);
      return ExitCode.ok;
    }
    if (positionals.length !== 2) throw new Error('Give two maps: teesmith diff A B [--json].');
    return report(positionals, values.json ?? false);
  },
};
