import { runNode, toolPath } from './run.mjs';

const TYPE_PROJECTS = ['tsconfig.json', 'tsconfig.core.json', 'tsconfig.node.json'];

export function checkTypes() {
  const tsc = toolPath('typescript', 'tsc');
  return TYPE_PROJECTS.map((project) => runNode(tsc, '-p', project)).every(Boolean);
}

export function checkFormat() {
  return runNode(toolPath('prettier'), '--check', '.');
}

export function checkLint() {
  return runNode(toolPath('oxlint'), '--type-aware', '--deny-warnings');
}
