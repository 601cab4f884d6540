import type { Figure } from '../figure.ts';
import { animation } from './animation.ts';
import { demo } from './demo.ts';
import { exporting } from './export.ts';
import { frame } from './frame.ts';
import { idle } from './idle.ts';
import { memory } from './memory.ts';
import { open } from './open.ts';
import { reopen } from './reopen.ts';
import { scale } from './scale.ts';
import { shrink } from './shrink.ts';
import { start } from './start.ts';
import { stroke } from './stroke.ts';

export const FIGURES: readonly Figure[] = [
  open,
  frame,
  exporting,
  animation,
  stroke,
  memory,
  reopen,
  scale,
  idle,
  start,
  shrink,
  demo,
];
