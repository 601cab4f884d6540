import { messageOf } from '../../editor/shell/notices.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import type { MapDocument } from '../../model/document.ts';
import { RULES, errorsFirst, type Finding, type Rule } from '../../review/checks/index.ts';
import { inputsDiffer, requestSteps, type CheckRequest } from '../../review/checks/request.ts';
import { activeTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { inSlices } from '../../editor/shell/slices.ts';
import { isEmbedded } from '../../editor/shell/viewerMode.ts';
import { outsideStore } from './outsideRules.ts';
import { activeRules, isRuleOn, problemPreferenceStore, problemStore } from './problemState.ts';

/** Each dab of a stroke starts this wait again, so checks keep out of its way. */
export const QUIET_MS = 400;
/** Short, because nobody waits for the checks, and all lanes start in one task. */
const PACKING_SLICE_MS = 4;

interface Answer {
  readonly map: MapDocument;
  readonly findings: readonly Finding[];
}

// Inflating every image or drawing every cell takes seconds on a large map, and the other rules must not wait.
const SLOW_INPUTS = ['media', 'pictures'] as const;
const LANES = [undefined, ...SLOW_INPUTS].map((slow) =>
  RULES.filter(({ inputs }) => SLOW_INPUTS.find((input) => inputs.includes(input)) === slow),
);

/** Keeps `problemStore` in step with the active map. Returns what stops it. */
export function startBackgroundChecks(
  ask: (request: CheckRequest, map: MapDocument) => Promise<Finding[]>,
): () => void {
  const answerStore = perTab(() => new Map<string, Answer>());
  const busyLanes = new Set<readonly Rule[]>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isOn = (rule: Rule): boolean => activeRules().includes(rule);

  function publish(failure: string | null = null): void {
    const answers = answerStore.getState();
    const rules = activeRules();
    const findings = errorsFirst([
      ...rules.flatMap(({ id }) => answers.get(id)?.findings ?? []),
      ...outsideStore.getState().answers.flatMap((answer) => (isRuleOn(answer.rule) ? answer.findings : [])),
    ]);
    problemStore.setState({ findings, isChecking: rules.some(({ id }) => !answers.has(id)), failure });
  }

  async function runLane(lane: readonly Rule[], tab: MapTab): Promise<void> {
    const { map } = tab;
    const answers = answerStore.stateIn(tab);
    const stale = lane.filter((rule) => {
      const answer = answers.get(rule.id);
      return isOn(rule) && (!answer || inputsDiffer(rule, answer.map, map));
    });
    if (stale.length === 0 || busyLanes.has(lane)) return;
    busyLanes.add(lane);
    try {
      const findings = await ask(await inSlices(requestSteps(map, stale), {}, PACKING_SLICE_MS), map);
      for (const { id } of stale)
        answers.set(id, { map, findings: findings.filter(({ rule }) => rule === id) });
      publish();
      schedule();
    } catch (error) {
      publish(messageOf(error));
    } finally {
      busyLanes.delete(lane);
    }
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const tab = activeTab();
      if (tab && !tab.opening && !isEmbedded()) for (const lane of LANES) void runLane(lane, tab);
    }, QUIET_MS);
  }

  const stopTabs = tabStore.subscribe(({ active }, previous) => {
    const isSwitch = active?.id !== previous.active?.id;
    if (isSwitch) publish();
    if (isSwitch || active?.map !== previous.active?.map || active?.opening !== previous.active?.opening)
      schedule();
  });
  const stopPreferences = problemPreferenceStore.subscribe(() => {
    publish();
    schedule();
  });
  const stopOutside = outsideStore.subscribe(() => publish(problemStore.getState().failure));
  schedule();
  return () => {
    stopOutside();
    stopTabs();
    stopPreferences();
    clearTimeout(timer);
  };
}
