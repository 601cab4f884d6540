import type { Point } from '../../model/records.ts';

export function pickLayerAt(_screen: Point): void {}
