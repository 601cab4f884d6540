import type { MapDocument } from '../model/document.ts';
import type { Redirect } from '../model/references.ts';
import { redirectLayer } from '../model/references.ts';

/** One rewrite of a map, which adds a sentence to `changes` for what it did. */
export type Step = (map: MapDocument, changes: string[]) => MapDocument;

export function redirected(map: MapDocument, redirect: Redirect): MapDocument {
  return {
    ...map,
    layers: new Map([...map.layers].map(([id, layer]) => [id, redirectLayer(layer, redirect)])),
  };
}
