import { parseArgs } from 'node:util';
import { describeBytes } from '../../model/words.ts';
import { optimizeMap } from '../../toolkit/optimizeMap.ts';
import { ExitCode, type Command } from '../command.ts';
import { readMapFile, writeWhole } from '../files.ts';
import { printLines, showProgress } from '../output.ts';

export const optimize: Command = {
  name: 'optimize',
  usage: 'IN OUT',
  summary: 'Make a map smaller, and the same to see, hear and play.',
  details: [
    'Drops unused assets, merges duplicates, trims design layers, clears unused tiles of',
    'embedded tilesets and recompresses. OUT is never larger than IN.',
    'Keep IN to go on editing: cleared tiles cannot be brought back.',
  ].join('\n'),

  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    if (positionals.length !== 2) throw new Error('"optimize" takes two files: IN and OUT.');
    const [input, output] = positionals;
    const before = (await readMapFile(input)).bytes;
    const { bytes, changes } = optimizeMap(before, (fraction) =>
      showProgress(`Shrinking ${input}: ${Math.round(100 * fraction)}%`),
    );
    showProgress('');
    await writeWhole(output, bytes);
    const percent = (100 * (1 - bytes.length / before.length)).toFixed(1);
    printLines(
      ...changes,
      `${output}: ${describeBytes(bytes.length)}, from ${describeBytes(before.length)} (${percent}% smaller)`,
    );
    return ExitCode.ok;
  },
};
