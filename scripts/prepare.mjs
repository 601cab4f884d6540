// npm runs this when it packs the project or installs it from git, which need a build,
// but also after a plain install inside a checkout, which does not.
import { sep } from 'node:path';
import { root } from './lib/run.mjs';

const startedInCheckout = `${process.env.INIT_CWD}${sep}`.startsWith(root + sep);
const isInstall = ['install', 'ci'].includes(process.env.npm_command ?? '');
if (!(isInstall && startedInCheckout)) await import('./build.mjs');
