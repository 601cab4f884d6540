import type { Tool } from '../tools/tool.ts';

export const imageTools: readonly Tool[] = [];
