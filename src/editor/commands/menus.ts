import { commands, type Command, type MenuName } from './command.ts';

/**
 * Each menu's groups, top to bottom, as the sections that they hold. A line is drawn between two groups.
 * A section that is not named here is a group of its own, at the end.
 */
const LAYOUT: Readonly<Record<MenuName, readonly (readonly string[])[]>> = {
  File: [['new', 'open'], ['save'], ['room', 'share'], ['rewrite', 'damage'], ['tabs']],
  Edit: [['history'], ['clipboard'], ['select', 'Change the selection>'], ['turn', 'replace'], ['parts']],
  View: [
    ['Zoom>', 'Go to>'],
    ['show', 'Entities>'],
    ['guides', 'Grid and ids>', 'Wiring>'],
    ['Panels>', 'interface', 'Scrolling>'],
  ],
  Map: [
    ['settings'],
    ['Theme>', 'Dress>'],
    ['size', 'At the selection>'],
    ['assets'],
    ['problems', 'Compare>'],
    ['test'],
  ],
  Layer: [['add', 'Add physics layer>'], ['arrange'], ['Select>', 'show'], ['content'], ['automap']],
  Art: [
    ['images', 'Selected image>'],
    ['signs', 'pictureArt'],
    ['Quads>', 'Arrange quads>', 'Animate quads>', 'Envelopes>'],
    ['sounds', 'Sound sources>'],
    ['listen'],
  ],
  Tools: [
    ['Play>', 'Runs>', 'Routes>', 'Replay>', 'Notes>'],
    ['Tool>', 'Doors and lines>'],
    ['brush', 'Brush shape>'],
    ['options'],
  ],
  Help: [],
};

export interface Submenu {
  readonly title: string;
  readonly groups: readonly (readonly Command[])[];
}

export type MenuRow = Command | Submenu;

export const isSubmenu = (row: MenuRow): row is Submenu => 'groups' in row;

function groupedBy(listed: readonly Command[], keyOf: (command: Command) => string): Map<string, Command[]> {
  const groups = new Map<string, Command[]>();
  for (const command of listed) groups.set(keyOf(command), [...(groups.get(keyOf(command)) ?? []), command]);
  return groups;
}

function rowsOf(section: string, listed: readonly Command[] = []): readonly MenuRow[] {
  if (!section.endsWith('>') || listed.length === 0) return listed;
  const groups = groupedBy(listed, ({ menuGroup = '' }) => menuGroup);
  return [{ title: section.slice(0, -1), groups: [...groups.values()] }];
}

/** The rows of a menu, in groups. No group is empty. */
export function menuGroups(name: MenuName): MenuRow[][] {
  const inMenu = commands.all().filter(({ menu }) => menu?.[0] === name);
  const sections = groupedBy(inMenu, ({ menu }) => menu?.[1] ?? '');
  const unplaced = [...sections.keys()].filter((section) => !LAYOUT[name].flat().includes(section));
  return [...LAYOUT[name], ...unplaced.map((section) => [section])]
    .map((group) => group.flatMap((section) => rowsOf(section, sections.get(section))))
    .filter((rows) => rows.length > 0);
}
