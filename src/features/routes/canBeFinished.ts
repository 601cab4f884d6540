import { pause } from '../../editor/shell/pause.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { ChecklistSource } from '../problems/checklist.ts';
import { isSkip, searchStore, type Findings } from './routeState.ts';
import { isPanelSearching, searchUnseen } from './searching.ts';
import { caveatsOf, describeFurthest, describeSpent, verdictOf } from './wording.ts';

const CHECK_MS = 10_000;
const WAIT_MS = 100;

/** What the person's own search for a finish came to, perhaps in far longer, on these same physics. */
function knownFinish(tab: MapTab): Findings | undefined {
  const { search } = searchStore.stateIn(tab);
  if (!search || search.isStale) return undefined;
  const { inquiry, findings } = search;
  if (inquiry.from || inquiry.game || inquiry.to) return undefined;
  const isSettled = findings.walledOff !== null || findings.spentMs >= CHECK_MS;
  return findings.route || (isSettled && !isSkip(inquiry)) ? findings : undefined;
}

/** The page has memory for one search, and the person's own goes first. */
async function findFinish(tab: MapTab, signal: AbortSignal): Promise<Findings> {
  while (!signal.aborted && !knownFinish(tab) && isPanelSearching()) await pause(WAIT_MS);
  return knownFinish(tab) ?? searchUnseen(tab.map, CHECK_MS, signal);
}

export const checkFinish: ChecklistSource['check'] = async (tab, signal) => {
  const findings = await findFinish(tab, signal);
  const { route, walledOff, error, furthest, spentMs } = findings;
  const noting = (...sentences: string[]): string => [...sentences, ...caveatsOf(findings)].join(' ');
  if (route)
    return {
      state: route.dependsOnExit ? 'judge' : 'passed',
      note: noting('One tee gets from the spawn over the start line to the finish.'),
    };
  if (walledOff) return { state: 'failed', note: verdictOf({}, findings).replace(/^No\. /, '') };
  // A map without a finish may be meant for another game type, and the rules of the course report it.
  if (error) return { state: 'judge', note: `It could not be searched. ${error}` };
  return {
    state: 'judge',
    note: noting(
      `No route was found in ${describeSpent(spentMs)}, which does not prove that there is none.`,
      ...(furthest ? [`It came as far as ${describeFurthest(furthest)}.`] : []),
      'Tools › Routes searches longer.',
    ),
  };
};
