import type { Command } from './command.ts';
import { serve } from './commands/serve.ts';
import { host } from './commands/host.ts';
import { info } from './commands/info.ts';
import { check } from './commands/check.ts';
import { diff } from './commands/diff.ts';
import { optimize } from './commands/optimize.ts';
import { convert } from './commands/convert.ts';
import { dress } from './commands/dress.ts';
import { extract } from './commands/extract.ts';
import { demo } from './commands/demo.ts';
import { play } from './commands/play.ts';
import { route } from './commands/route.ts';
import { server } from './commands/server.ts';

export const commands: readonly Command[] = [
  serve,
  host,
  info,
  check,
  diff,
  optimize,
  convert,
  dress,
  extract,
  demo,
  play,
  route,
  server,
];
