import type { Page } from '@playwright/test';

export interface PageOptions {
  /** The released build is that of the commit named by `--against`. */
  readonly build?: 'current' | 'released';
}

export interface Bench {
  /** The folder of the built site. */
  readonly site: string;
  /** A folder that lasts for all runs. */
  readonly scratch: string;
  /** Runs `act` on the idle start screen of a fresh browser context. */
  inFreshPage<Result>(act: (page: Page) => Promise<Result>, options?: PageOptions): Promise<Result>;
  /** The same before the page has loaded anything. */
  inBlankPage<Result>(act: (page: Page) => Promise<Result>, options?: PageOptions): Promise<Result>;
}

export type Samples = Record<string, number>;

/** Takes one sample of some quantities. Figures that share it share its samples. */
export type Measurement = (bench: Bench) => Promise<Samples>;

export interface Row {
  readonly label: string;
  readonly unit: string;
  /** The name of a quantity. */
  readonly value: string;
  /** The name of a quantity, which is also printed. */
  readonly baseline?: string;
  /** In baselines if there is one, else in the unit. Without it the row only informs. */
  readonly atMost?: number;
}

/** The default export of `bench/figures/NAME.ts`, or of `features/FEATURE/figures/NAME.ts` if it needs that feature. */
export interface Figure {
  readonly needsCorpus?: boolean;
  readonly measurements: readonly Measurement[];
  readonly rows: readonly Row[];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
