import { modeStore } from '../../editor/input/modes.ts';
import { attempt } from '../../editor/shell/notices.ts';
import {
  cancelDrag,
  currentCursor,
  leavePointer,
  movePointer,
  openCanvasMenu,
  pointerStore,
  pressPointer,
  releasePointer,
} from '../../editor/input/pointer.ts';
import { toolStore } from '../../editor/input/tools.ts';
import type { PointerButton, PointerSample } from '../../editor/input/tool.ts';
import { handleWheel } from './wheel.ts';
import { Pinch } from './pinch.ts';

const BUTTONS: readonly PointerButton[] = ['primary', 'middle', 'secondary'];
const SECONDARY_BUTTON = 2;

function modifiersOf(event: MouseEvent | KeyboardEvent): Omit<PointerSample, 'screen'> {
  return { shift: event.shiftKey, alt: event.altKey, mod: event.ctrlKey || event.metaKey };
}

/** Feeds the element's pointer events to the tools. Returns a function that stops it. */
export function listenToPointer(element: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => unknown,
  ): void => element.addEventListener(type, (event) => attempt(() => handle(event)), options);
  const sampleOf = (event: MouseEvent): PointerSample => {
    const { left, top } = element.getBoundingClientRect();
    return { screen: { x: event.clientX - left, y: event.clientY - top }, ...modifiersOf(event) };
  };

  const pinch = new Pinch();
  on('pointerdown', (event) => {
    const button = event.pointerType === 'touch' ? 'finger' : BUTTONS[event.button];
    if (!button) return;
    event.preventDefault();
    // Taking the focus first makes a field commit the value that was just typed into it.
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    if (button === 'finger') pinch.press(event.pointerId, sampleOf(event).screen);
    if (!pinch.isActive) return pressPointer(sampleOf(event), button);
    // What the first finger began was the start of a pinch, not an edit.
    cancelDrag();
    leavePointer();
  });
  on('pointermove', (event) => {
    pinch.move(event.pointerId, sampleOf(event).screen);
    if (pinch.isActive) return;
    // A second button pressed during a drag arrives as a move.
    if (event.button === SECONDARY_BUTTON && cancelDrag()) return;
    const samples = pointerStore.getState().drag ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const sample of samples.length > 0 ? samples : [event]) movePointer(sampleOf(sample));
  });
  on('pointerup', (event) => releasePointer(sampleOf(event)));
  on('pointercancel', cancelDrag);
  on('lostpointercapture', (event) => pinch.lift(event.pointerId));
  on('pointerleave', leavePointer);
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => handleWheel(event, sampleOf(event).screen));

  const followModifiers = (event: KeyboardEvent): void => {
    const { input } = pointerStore.getState();
    if (!input || !['Shift', 'Alt', 'Control', 'Meta'].includes(event.key)) return;
    // A lone Alt would hand the keyboard to the browser's menu bar.
    if (event.key === 'Alt') event.preventDefault();
    attempt(() => movePointer({ screen: input.screen, ...modifiersOf(event) }));
  };
  window.addEventListener('keydown', followModifiers, options);
  window.addEventListener('keyup', followModifiers, options);

  const openMenuByKey = (event: KeyboardEvent): void => {
    const isMenuKey = event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey);
    if (!isMenuKey || (event.target !== element && event.target !== document.body)) return;
    event.preventDefault();
    const middle = { x: element.clientWidth / 2, y: element.clientHeight / 2 };
    openCanvasMenu(pointerStore.getState().input?.screen ?? middle);
  };
  window.addEventListener('keydown', openMenuByKey, options);

  const stops = [pointerStore, toolStore, modeStore].map((store) =>
    store.subscribe(() => (element.style.cursor = currentCursor())),
  );
  return () => {
    listening.abort();
    stops.forEach((stop) => stop());
  };
}
