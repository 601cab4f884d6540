import { gridOf, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { regionArea, type Region } from '../../model/region.ts';
import type { TileGrid } from '../../model/tileGrid.ts';
import { designLayer, passOptions, type AutomapJob } from './automapLayer.ts';
import { automapWithin } from './localPass.ts';
import { parseRules } from './parseRules.ts';
import { automapGrid, type PassOptions } from './pass.ts';
import { runnableConfig } from './rules.ts';

/** A job that names its rules by their text, which reaches a worker far faster than parsed rules do. */
export interface TextJob extends Omit<AutomapJob, 'config'> {
  readonly rules: string;
  /** Of the section. */
  readonly position: number;
  /** Without it, the whole layer. */
  readonly region?: Region;
}

/** All that a pass reads. */
export interface TextPass extends PassOptions, Pick<TextJob, 'rules' | 'position' | 'region'> {
  readonly grid: TileGrid;
}

/** Cells times characters of rules. A pass of this size takes a few hundredths of a second at worst. */
const QUICK_WORK = 2e8;
/** Visiting a cell costs as much as this many characters of rules do. */
const CELL_WORK = 1000;

export function planPass(map: MapContent, layerId: LayerId, job: TextJob): TextPass {
  designLayer(map, layerId);
  const { rules, position, region } = job;
  return { ...passOptions(map, job), grid: gridOf(map, layerId), rules, position, region };
}

export function isQuickPass({ grid, rules, region }: TextPass): boolean {
  return (region ? regionArea(region) : grid.width * grid.height) * (rules.length + CELL_WORK) <= QUICK_WORK;
}

/** Throws if the section is missing or has an error. */
export function runPass({ grid, rules, position, region, ...options }: TextPass): TileGrid {
  const config = runnableConfig(parseRules(rules), position);
  return region ? automapWithin(grid, config, options, region) : automapGrid(grid, config, options);
}
