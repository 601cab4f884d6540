import { parseRules } from './parseRules.ts';
import type { RuleConfig, RuleProblem } from './rules.ts';

/** What an editor shows of a rules file. It stays small however many rules there are. */
export interface RulesOutline {
  readonly configs: readonly Pick<RuleConfig, 'name' | 'line'>[];
  readonly problems: readonly RuleProblem[];
}

const MOST_PROBLEMS = 1000;

export function outlineRules(text: string): RulesOutline {
  const { configs, problems } = parseRules(text);
  const broken = new Set<number>();
  return {
    configs: configs.map(({ name, line }) => ({ name, line })),
    problems: problems.filter(({ severity, config }, index) => {
      // A section's first error says why it does not run, so it is never left out.
      const isFirstError = severity === 'error' && !broken.has(config);
      if (isFirstError) broken.add(config);
      return isFirstError || index < MOST_PROBLEMS;
    }),
  };
}
