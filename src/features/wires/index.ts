import type { Command } from '../../editor/commands/command.ts';
import type { Feature } from '../../editor/feature.ts';
import { WirePanel } from './ui/WirePanel.tsx';
import { WIRE_NAMES, wireStore, type WireKind } from './wireState.ts';
import { dragOut } from './wireTool.ts';

const KEYS: Partial<Record<WireKind, readonly string[]>> = { door: ['Shift+U'], timeCheckpoint: ['Alt+L'] };

const commands = (Object.keys(WIRE_NAMES) as WireKind[]).map((kind): Command => ({
  id: `wires.${kind}`,
  title: `Draw a ${WIRE_NAMES[kind].toLowerCase()}`,
  keys: KEYS[kind],
  menu: ['Tools', 'Doors and lines>'],
  checked: () => wireStore.getState().kind === kind,
  stores: [wireStore],
  run: () => dragOut(kind),
}));

/** Dragging out doors and lasers with their buttons, teleporters with their exits, and lines from wall to wall. */
export const wires: Feature = {
  id: 'wires',
  manual: {
    'wiring#doors-and-lasers': ['tool:door', 'tool:laser'],
    'wiring#teleporters': ['tool:teleporter'],
    'wiring#lines': ['tool:start', 'tool:finish', 'tool:timeCheckpoint', 'tool:checkpoint'],
  },
  commands,
  parts: [{ slot: 'edit', Content: WirePanel }],
};
