import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureArt } from './art/setup.mjs';
import { checkFormat, checkLint, checkTypes } from './lib/checks.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { playwrightArgs, readJson, run, runNode, toolPath } from './lib/run.mjs';
import { playwrightCounts, stepCounts, summaryLine, vitestCounts } from './lib/tally.mjs';
import { ensureTestPrograms } from './lib/testPrograms.mjs';

ensureDependencies();
ensureTestPrograms();
await ensureArt();

const reports = mkdtempSync(join(tmpdir(), 'teesmith-reports-'));

function reportedCounts(succeeded, report, toCounts) {
  return existsSync(report) ? stepCounts(succeeded, toCounts(readJson(report))) : stepCounts(false);
}

function unitTests() {
  const report = join(reports, 'unit.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  return reportedCounts(runNode(toolPath('vitest'), 'run', ...reporters), report, vitestCounts);
}

function browserTests() {
  const report = join(reports, 'browser.json');
  const args = playwrightArgs('test', '--reporter=list,json');
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  return reportedCounts(run(process.execPath, args, { env }), report, playwrightCounts);
}

const steps = {
  Format: () => stepCounts(checkFormat()),
  Lint: () => stepCounts(checkLint()),
  Types: () => stepCounts(checkTypes()),
  'Unit tests': unitTests,
  'Browser tests': browserTests,
};

const results = Object.entries(steps).map(([name, step]) => {
  console.log(`\n== ${name}`);
  return { name, ...step() };
});
rmSync(reports, { recursive: true, force: true });

const failedSteps = results.filter((result) => result.failed > 0).map((result) => result.name);
console.log(failedSteps.length > 0 ? `\nFailures in: ${failedSteps.join(', ')}` : '');
console.log(summaryLine(results));
process.exitCode = failedSteps.length > 0 ? 1 : 0;
