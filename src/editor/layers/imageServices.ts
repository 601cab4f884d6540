import type { MapImage } from '../../model/records.ts';
import { serviceSlot } from '../serviceSlot.ts';

export interface ImageServices {
  /** A PNG's exact pixels, as a map stores them. */
  packPng(png: Blob): Promise<Pick<MapImage, 'width' | 'height' | 'pixels'>>;
}

export const imageServices = serviceSlot<ImageServices>('image');
