import { expect, test } from 'vitest';
import { FEATURES } from './features.ts';
import { VIEWER_FEATURES } from './viewerFeatures.ts';

test('the viewer has every feature with a command for it or a kind of file to link to, in the editor’s order', () => {
  const wanted = FEATURES.filter(
    (feature) =>
      VIEWER_FEATURES.includes(feature) ||
      feature.commands?.some(({ inViewer }) => inViewer) ||
      feature.parts?.some(({ slot }) => slot === 'viewerBar') ||
      feature.fileOpeners,
  );
  expect(VIEWER_FEATURES.map(({ id }) => id)).toEqual(wanted.map(({ id }) => id));
});
