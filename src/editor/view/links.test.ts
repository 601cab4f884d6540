import { expect, test } from 'vitest';
import { startEditor } from '../../testing/editorDriver.ts';
import { linkTo, parseLink, showLinkedView } from './links.ts';

test('a link carries the map, the view and the paused time', () => {
  startEditor();
  const view = { centerX: 328, centerY: -64, zoom: 2.5, timeMs: 1500 };
  showLinkedView(view);
  const link = linkTo('https://example.org/editor/?map=old#x=1', 'maps/a&b #1.map', true);
  expect(link).toContain('#x=10.25&y=-2&zoom=2.5&t=1500');
  expect(parseLink(new URL(link))).toEqual({ mapUrl: 'maps/a&b #1.map', embedded: true, view });
});

test('empty and senseless parts are left out', () => {
  expect(parseLink({ search: '?map=', hash: '#x=&y=3&zoom=-1&t=soon&embed=1' })).toEqual({
    mapUrl: null,
    embedded: true,
    view: { centerY: 96 },
  });
});
