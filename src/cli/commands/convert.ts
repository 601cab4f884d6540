import { parseArgs } from 'node:util';
import { describeBytes } from '../../model/words.ts';
import { convertMap } from '../../toolkit/convertMap.ts';
import { readArt } from '../builtSite.ts';
import { ExitCode, type Command } from '../command.ts';
import { readMapFile, writeWhole } from '../files.ts';
import { printLines } from '../output.ts';

export const convert: Command = {
  name: 'convert',
  usage: 'IN OUT --to 0.7|ddnet',
  summary: 'Convert a map between DDNet and Teeworlds 0.7, and say what is lost.',
  details: [
    '  --to GAME    The game to convert for: 0.7 or ddnet.',
    '  --from GAME  The game that IN was made for: 0.7 or ddnet. Default: guessed from the file.',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { to: { type: 'string' }, from: { type: 'string' } },
      allowPositionals: true,
    });
    const { to, from } = values;
    if (positionals.length !== 2) throw new Error('"convert" takes two files: IN and OUT.');
    if (to !== '0.7' && to !== 'ddnet') throw new Error('"convert" needs --to 0.7 or --to ddnet.');
    if (from !== undefined && from !== '0.7' && from !== 'ddnet')
      throw new Error('--from takes 0.7 or ddnet.');
    const [input, output] = positionals;
    const { bytes, changes, losses } = await convertMap((await readMapFile(input)).bytes, to, readArt, {
      from,
    });
    await writeWhole(output, bytes);
    printLines(
      ...changes,
      ...(losses.length > 0
        ? ['Lost in the other game:', ...losses.map((loss) => `  ${loss}`)]
        : ['Nothing is lost.']),
      `${output}: ${describeBytes(bytes.length)}`,
    );
    return ExitCode.ok;
  },
};
