import type { Tool } from '../tools/tool.ts';

export const quadTools: readonly Tool[] = [];
