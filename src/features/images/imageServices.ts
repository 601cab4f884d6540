import type { Pixels } from '../../model/pixels.ts';
import type { Dialect, MapImage, PackedBytes } from '../../model/records.ts';
import type { Size } from '../../model/view.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import type { TaskControls } from '../../editor/shell/tasks.ts';

export interface FolderFile {
  readonly path: string;
  read(): Promise<File>;
}

export interface PictureFolder {
  readonly name: string;
  /** Whether it goes on showing what is on the disk, and so is worth remembering. */
  readonly isLive: boolean;
  list(): Promise<FolderFile[]>;
}

export interface ImageServices {
  /** A PNG's exact pixels, dilated, as a map stores them. */
  packPng(png: Blob, controls?: TaskControls): Promise<Pick<MapImage, 'width' | 'height' | 'pixels'>>;
  readPng(png: Blob, mostPixels: number): Promise<Pixels>;
  /** For the formats that the browser decodes. */
  openPicture(file: File): Promise<Size & { toPng(size: Size): Promise<Blob> }>;
  /** Null if the person cancels. */
  pickFolder(): Promise<PictureFolder | null>;
  /** The file of the game art that an external image of this name shows. */
  artPng(name: string, dialect: Dialect): Promise<Blob | null>;
  /** These two give null for an image that embeds nothing readable. */
  embeddedPng(image: MapImage): Promise<Blob | null>;
  embeddedPixels(image: MapImage): Promise<Pixels | null>;
  /** Whether two blocks are the same once inflated. */
  sameContent(a: PackedBytes, b: PackedBytes): Promise<boolean>;
}

export const imageServices = serviceSlot<ImageServices>('image');
