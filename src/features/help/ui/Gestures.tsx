import type { ReactElement } from 'react';
import { describeChord } from '../../../editor/commands/keys.ts';

const GESTURES: Readonly<Record<string, readonly (readonly [gesture: string, effect: string])[]>> = {
  Anywhere: [
    ['Wheel or pinch', 'Zoom'],
    ['Middle drag, Mod+drag or two fingers', 'Pan'],
    ['Shift while dragging to pan', 'Pan without parallax'],
    ['Right click with nothing to drop, or Shift+F10', 'Open the menu of that place'],
    ['Mod+right click', 'Pick the layer under the pointer'],
  ],
  Tiles: [
    ['Drag with no brush', 'Copy tiles into the brush'],
    ['Drag with a brush', 'Paint'],
    ['Shift+drag', 'Fill a rectangle, or erase it with no brush'],
    ['Alt while painting', 'Keep to one axis'],
    ['Shift or Alt while selecting', 'Add to the selection, or take from it'],
    ['Drag inside a selection', 'Move it'],
    ['Shift while stretching', 'Move the left or upper side'],
    ['Right click', 'Drop the brush, or cancel a drag'],
    ['Shift+wheel', 'Step the number or angle'],
    ['Mod+Shift+wheel', 'Step the delay or force'],
    ['Mod+Alt+Shift+wheel', 'Step the top speed'],
  ],
  Quads: [
    ['Click, and again', 'Select a quad, then the one beneath'],
    ['Shift+click', 'Add to the selection, or take from it'],
    ['Drag from an empty place', 'Select with a box'],
    ['Drag the pivot', 'Move the quad; with Shift, only the pivot'],
    ['Drag a corner', 'Move it; with Shift, its texture'],
    ['Drag the frame', 'Scale or stretch'],
    ['Drag the knob above the frame', 'Rotate; with Shift, by 15°'],
    ['Drag a ring', 'Move a key of the motion path'],
    ['Alt while dragging', 'Do not snap'],
  ],
  'Sound sources': [
    ['Drag a source', 'Move it'],
    ['Drag a handle', 'Resize it'],
  ],
  'Envelope graph': [
    ['Double-click, or Enter', 'Add a key'],
    ['Click, drag a box, or ← and →', 'Select keys'],
    ['Drag a key, or ↑ and ↓', 'Move it'],
    ['Shift or Mod+drag a key', 'Keep to one axis, or move finely'],
    ['Drag a bar beside the selection', 'Scale its times or values'],
    ['Drag on the ruler', 'Set the map’s time'],
    ['Wheel or Shift+wheel', 'Zoom the time or the values'],
    ['Right or middle drag', 'Pan'],
  ],
};

export function Gestures(): ReactElement {
  return (
    <section className="gestures" aria-label="Pointer gestures" tabIndex={0}>
      {Object.entries(GESTURES).map(([place, gestures]) => (
        <div key={place}>
          <h3>{place}</h3>
          <dl>
            {gestures.map(([gesture, effect]) => (
              <div key={gesture}>
                <dt>{describeChord(gesture)}</dt>
                <dd className="soft">{effect}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
