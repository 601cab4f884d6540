// npm runs this when it packs the project, installs it from git or installs it globally, which need a build,
// but also after a plain install inside a checkout, which does not.
import { needsBuild, removeLinkToClone } from './lib/installation.mjs';
import { root } from './lib/run.mjs';

if (needsBuild(process.env, root)) {
  removeLinkToClone(process.env, root);
  await import('./build.mjs');
}
