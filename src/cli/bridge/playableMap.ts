import { ddnetRefusals, readMap } from '../../mapfile/index.ts';
import { convertMap } from '../../toolkit/convertMap.ts';
import { readArt } from '../builtSite.ts';

/** The map as DDNet-Server can run it. Throws an error fit to show a person if it cannot. */
export async function playableMap(bytes: Uint8Array): Promise<Uint8Array> {
  const refusal = ddnetRefusals(bytes).at(0);
  if (refusal) throw new Error(`DDNet cannot load this map. ${refusal}`);
  if (readMap(bytes).map.header.dialect !== '0.7') return bytes;
  // DDNet 16 crashes on the packed tiles of a 0.7 map.
  return (await convertMap(bytes, 'ddnet', readArt)).bytes;
}
