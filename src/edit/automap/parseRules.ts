import {
  ANY_EMPTY,
  RuleSyntaxError,
  readIndex,
  readModulo,
  readPos,
  readProbability,
  type Warn,
} from './ruleLines.ts';
import type { Condition, Modulo, Rule, RuleProblem, RuleSet } from './rules.ts';

export const KEYWORDS = [
  'NewRun',
  'NoLayerCopy',
  'Index',
  'Pos',
  'Random',
  'Modulo',
  'NoDefaultRule',
] as const;

interface RuleDraft {
  readonly id: number;
  readonly flags: number;
  readonly conditions: Condition[];
  readonly modulos: Modulo[];
  readonly config: number;
  probability: number;
  hasDefault: boolean;
}

interface Parsing {
  readonly configs: { name: string; line: number; runs: { live: boolean; rules: RuleDraft[] }[] }[];
  /** Stays the latest across runs and sections. */
  rule: RuleDraft | null;
}

// oxlint-disable-next-line no-control-regex -- DDNet drops lines that hold these
const UNREADABLE = /[\0-\x08\x0a-\x1f\ufffd]/;

function finishRule({ id, flags, conditions, modulos, probability, hasDefault }: RuleDraft): Rule {
  const listsEmpty = (condition?: Condition): boolean => !!condition?.patterns.some((tile) => tile.id === 0);
  const own = conditions.filter(({ dx, dy }) => dx === 0 && dy === 0);
  const wanted = own.filter(({ negated }) => !negated);
  const needsFull =
    (hasDefault && !listsEmpty(wanted[0])) ||
    (own.some((condition) => condition.negated && listsEmpty(condition)) && !wanted.some(listsEmpty));
  const implied = needsFull ? [{ dx: 0, dy: 0, negated: true, patterns: ANY_EMPTY }] : [];
  return { id, flags, conditions: [...implied, ...conditions], modulos, probability };
}

function readStatement(parsing: Parsing, text: string, warn: Warn): void {
  const keyword = KEYWORDS.find((word) => text.startsWith(word));
  if (!keyword) {
    const meant = KEYWORDS.find((word) => text.toLowerCase().startsWith(word.toLowerCase()));
    return warn(
      meant
        ? `Write "${meant}" with these capitals, or the line is ignored.`
        : 'The line starts with no keyword and is ignored.',
    );
  }
  const rest = text.slice(keyword.length);
  const runs = parsing.configs.at(-1)?.runs;
  if (!runs) return warn(`${keyword} before the first [section] is ignored.`);
  const run = runs[runs.length - 1];
  const { rule } = parsing;
  if (keyword === 'NewRun') runs.push({ live: false, rules: [] });
  else if (keyword === 'NoLayerCopy') run.live = true;
  else if (keyword === 'Index') {
    const blank = {
      conditions: [],
      modulos: [],
      probability: 1,
      hasDefault: true,
      config: parsing.configs.length - 1,
    };
    // If the number is missing, the lines that follow must not fall to the rule before.
    parsing.rule = { ...blank, id: 0, flags: 0 };
    run.rules.push((parsing.rule = { ...blank, ...readIndex(rest, warn) }));
  } else if (!rule) warn(`${keyword} before the first Index is ignored.`);
  else if (keyword === 'Random') rule.probability = readProbability(rest, warn);
  else if (keyword === 'Modulo') rule.modulos.push(readModulo(rest));
  else if (keyword === 'NoDefaultRule') rule.hasDefault = false;
  else {
    const condition = readPos(rest, warn);
    if (condition) rule.conditions.push(condition);
  }
}

/** Reads a `.rules` file as DDNet does, and reports the lines that DDNet would silently drop or misread. */
export function parseRules(source: string): RuleSet {
  const parsing: Parsing = { configs: [], rule: null };
  const problems: RuleProblem[] = [];
  for (const [index, text] of source
    .replace(/^\ufeff/, '')
    .split(/\r\n|\r|\n/)
    .entries()) {
    const line = index + 1;
    const warn: Warn = (message) =>
      void problems.push({ line, severity: 'warning', message, config: parsing.configs.length - 1 });
    if (/^\s*(#|\/\/|$)/.test(text)) continue;
    if (/^[ \t]/.test(text)) warn('An indented line is ignored.');
    else if (UNREADABLE.test(text)) warn('The line is not plain UTF-8 text and is ignored.');
    else if (text.startsWith('[')) {
      const name = text.slice(1, -1);
      parsing.configs.push({ name, line, runs: [{ live: false, rules: [] }] });
      if (!text.endsWith(']')) warn(`The line does not end in "]", so the section is named "${name}".`);
    } else {
      try {
        readStatement(parsing, text, warn);
      } catch (error) {
        if (!(error instanceof RuleSyntaxError)) throw error;
        problems.push({
          line,
          severity: 'error',
          message: error.message,
          config: parsing.rule?.config ?? -1,
        });
      }
    }
  }
  const configs = parsing.configs.map((config) => ({
    ...config,
    runs: config.runs.map(({ live, rules }) => ({ live, rules: rules.map(finishRule) })),
  }));
  return { configs, problems };
}
