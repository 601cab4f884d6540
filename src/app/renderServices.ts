import { inNextFrame } from '../editor/view/frameLoop.ts';
import { gameArt } from '../platform/gameArt.ts';
import { decodePicture, decodeTexture } from '../platform/imageDecoder.ts';
import { workers } from '../platform/workerPool.ts';
import type { RenderServices } from '../render/services.ts';
import { writePng } from '../worker/writePng.ts';

export const renderServices: RenderServices = {
  artFile: (path) => gameArt.file(path),
  decodeTexture,
  decodePicture,
  writePng: (size, bands, controls) => writePng(workers, size, bands, controls),
  inNextFrame: (draw) => inNextFrame('map', draw),
};
