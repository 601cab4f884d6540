import { messageOf } from '../../editor/shell/notices.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { RULES, type Finding, type Rule } from '../../review/checks/index.ts';
import { isReleaseRule, releaseChecklist, type ReleaseItem } from '../../review/checks/release.ts';
import type { MapDocument } from '../../model/document.ts';

export const checkServices = serviceSlot<{
  runRules(map: MapDocument, rules: readonly Rule[]): Promise<Finding[]>;
}>('checks');

/** An item of the release checklist that another feature answers. */
export interface ChecklistSource extends Pick<ReleaseItem, 'id' | 'title'> {
  /** `signal` aborts when the checklist closes or the map changes. */
  check(
    tab: MapTab,
    signal: AbortSignal,
  ): Promise<Pick<ReleaseItem, 'state' | 'note'> & Partial<Pick<ReleaseItem, 'findings'>>>;
}

const sources = new Map<string, ChecklistSource>();

/** For a feature's `start`. Returns what takes the item away. */
export function addChecklistItem(source: ChecklistSource): () => void {
  sources.set(source.id, source);
  return () => void sources.delete(source.id);
}

export interface Checklist {
  readonly items: readonly ReleaseItem[];
  /** The titles of what has yet to answer. */
  readonly waitingFor: readonly string[];
}

/** Calls `show` at once and after each answer, so that a slow item keeps no other waiting. */
export async function runChecklist(
  tab: MapTab,
  signal: AbortSignal,
  show: (list: Checklist) => void,
): Promise<void> {
  const { map } = tab;
  const parts = [
    {
      id: 'rules',
      title: 'The map’s checks',
      run: async () =>
        releaseChecklist(map, await checkServices.get().runRules(map, RULES.filter(isReleaseRule))),
    },
    ...[...sources.values()].map((source) => {
      const { id, title } = source;
      return {
        id,
        title,
        run: async () => [{ id, title, findings: [], ...(await source.check(tab, signal)) }],
      };
    }),
  ];
  const answers: (ReleaseItem[] | null)[] = parts.map(() => null);
  const publish = (): void => {
    if (signal.aborted) return;
    show({
      items: answers.flatMap((answer) => answer ?? []),
      waitingFor: parts.filter((_, at) => !answers[at]).map(({ title }) => title),
    });
  };
  publish();
  await Promise.all(
    parts.map(async ({ id, title, run }, at) => {
      answers[at] = await run().catch((error: unknown): ReleaseItem[] => [
        {
          id,
          title,
          state: 'judge',
          note: `This could not be checked. ${messageOf(error)}`,
          findings: [],
        },
      ]);
      publish();
    }),
  );
}
