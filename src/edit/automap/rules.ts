/** A tile that a condition looks for. Cells outside the layer have the id -1. */
export interface TilePattern {
  readonly id: number;
  /** Null matches any orientation. */
  readonly flags: number | null;
}

export interface Condition {
  readonly dx: number;
  readonly dy: number;
  /** Holds when none of the patterns matches, instead of when one does. */
  readonly negated: boolean;
  readonly patterns: readonly TilePattern[];
}

export interface Modulo {
  readonly modulusX: number;
  readonly modulusY: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

export interface Rule {
  readonly id: number;
  readonly flags: number;
  /** The implied condition is among them. */
  readonly conditions: readonly Condition[];
  readonly modulos: readonly Modulo[];
  readonly probability: number;
}

export interface RuleRun {
  /** `NoLayerCopy`: the run sees its own writes. */
  readonly live: boolean;
  readonly rules: readonly Rule[];
}

/** One `[section]` of a rules file. */
export interface RuleConfig {
  readonly name: string;
  /** Counted from 1. */
  readonly line: number;
  readonly runs: readonly RuleRun[];
}

export interface RuleProblem {
  readonly line: number;
  /** An error has no defined result in DDNet, so its section does not run. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Position of the section that it affects, or -1. */
  readonly config: number;
}

export interface RuleSet {
  readonly configs: readonly RuleConfig[];
  readonly problems: readonly RuleProblem[];
}

export function firstError(ruleSet: Pick<RuleSet, 'problems'>, position: number): RuleProblem | undefined {
  return ruleSet.problems.find(({ severity, config }) => severity === 'error' && config === position);
}

/** The section at this position. Throws if there is none, or if it has an error. */
export function runnableConfig(ruleSet: RuleSet, position: number): RuleConfig {
  const config = ruleSet.configs[position] as RuleConfig | undefined;
  if (!config) throw new Error('Choose a section of the rules first.');
  const error = firstError(ruleSet, position);
  if (error) throw new Error(`Line ${error.line} of the rules: ${error.message}`);
  return config;
}
