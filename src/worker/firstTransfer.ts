/**
 * When a thread first gives away a buffer that has several views, V8 discards all the code that it has compiled over
 * typed arrays. Doing that at the start keeps it from happening in the middle of the first map.
 */
export function getFirstTransferOver(): void {
  const bytes = new Uint8Array(new ArrayBuffer(8));
  structuredClone([bytes, bytes.subarray(4), new DataView(bytes.buffer)], { transfer: [bytes.buffer] });
}
