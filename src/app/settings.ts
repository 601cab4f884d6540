import { isValidPreference, preferenceStore } from '../editor/preferences.ts';
import { remember } from '../editor/remembered.ts';
import { setClock } from '../editor/view/clock.ts';
import { parseLink } from '../editor/view/links.ts';
import { viewerStore } from '../editor/viewerMode.ts';

export function loadSettings(): void {
  const { embedded } = parseLink(location);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  viewerStore.setState({ embedded, reducedMotion });
  if (embedded) preferenceStore.setState({ physicsBlend: 0, showMinimap: false });
  remember(preferenceStore, 'preferences', isValidPreference);
  if (reducedMotion) setClock({ playing: false, timeMs: 0 });
}
