import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { ChecklistSource } from '../problems/checklist.ts';
import { Crew } from './crew.ts';
import { isSkip, isWorking, searchStore, type Findings } from './routeState.ts';
import { caveatsOf, describeFurthest, describeSpent, verdictOf } from './wording.ts';

const CHECK_MS = 10_000;

/** A finish that the person has had searched for, perhaps for far longer, on these same physics. */
function knownFinish(tab: MapTab): Findings | undefined {
  const { search } = searchStore.stateIn(tab);
  if (!search || search.isStale) return undefined;
  const { inquiry, findings } = search;
  if (inquiry.from || inquiry.game || inquiry.to) return undefined;
  return findings.route || (findings.walledOff && !isSkip(inquiry)) ? findings : undefined;
}

function searchBriefly(tab: MapTab, signal: AbortSignal): Promise<Findings> {
  signal.throwIfAborted();
  return new Promise((resolve) => {
    const crew: Crew = new Crew(tab.map, {}, { limitMs: CHECK_MS }, (findings) => {
      if (isWorking(findings) && !findings.route) return;
      resolve(findings);
      crew.end();
    });
    signal.addEventListener('abort', () => crew.end());
  });
}

export const checkFinish: ChecklistSource['check'] = async (tab, signal) => {
  const findings = knownFinish(tab) ?? (await searchBriefly(tab, signal));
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
