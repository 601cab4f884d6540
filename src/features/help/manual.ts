import { topMode } from '../../editor/input/modes.ts';
import { currentTool, toolsFor } from '../../editor/input/tools.ts';
import { dialogStore } from '../../editor/shell/dialogs.ts';
import { notify } from '../../editor/shell/notices.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { subjects } from '../../editor/shell/subjects.ts';
import { activeLayer } from '../../editor/tabs/layerSelection.ts';
import { activeTab } from '../../editor/tabs/tabs.ts';
import { manualAddress } from './manualAddress.ts';

interface ManualServices {
  /** Shows an address in the manual's own tab. Returns false if the browser refuses to open one. */
  show(address: string): boolean;
  /** The subject of the panel or section that the person last worked in, unless they have since left it. */
  focusedSubject(): string | undefined;
}

export const manualServices = serviceSlot<ManualServices>('manual');

/** The most particular first. */
function subjectsInHand(): (string | null | undefined)[] {
  const { dialogId } = dialogStore.getState();
  const tab = activeTab();
  const dialog = dialogId && `dialog:${dialogId}`;
  if (!tab) return [dialog];
  const [tool, layer] = [currentTool(tab), activeLayer(tab)];
  // A layer's default tool says less about the work than the layer does.
  const isDefault = tool === toolsFor(layer?.type).at(0);
  return [
    dialog,
    topMode() && `tool:${tool.id}`,
    manualServices.get().focusedSubject(),
    isDefault ? null : `tool:${tool.id}`,
    layer?.type === 'tiles' ? `layer:${layer.kind}` : null,
    layer ? `layer:${layer.type}` : 'panel:layers',
  ];
}

function placeInHand(): string | undefined {
  const declared = subjects.all().flatMap((each) => Object.entries<readonly string[]>(each));
  const placeOf = new Map(declared.flatMap(([place, list]) => list.map((subject) => [subject, place])));
  return subjectsInHand()
    .map((subject) => placeOf.get(subject ?? ''))
    .find(Boolean);
}

export function openManual(place = placeInHand()): void {
  const show = (): boolean => manualServices.get().show(manualAddress(place));
  // A browser may count a click as leave to open a tab, but not a function key.
  if (!show())
    notify('info', 'The browser kept the manual from opening in a new tab.', {
      action: { label: 'Open the manual', run: show },
    });
}
