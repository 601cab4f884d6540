import { imageServices } from '../editor/layers/imageServices.ts';
import { packPng } from '../platform/imageDecoder.ts';

export function provideImages(): void {
  imageServices.provide({ packPng });
}
