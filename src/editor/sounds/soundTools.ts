import type { Tool } from '../tools/tool.ts';

export const soundTools: readonly Tool[] = [];
