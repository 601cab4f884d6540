import type { Dialect } from '../model/records.ts';
import { convertMap, type ConvertedMap, type TargetDialect } from '../toolkit/convertMap.ts';
import { optimizeMap, type OptimizedMap } from '../toolkit/optimizeMap.ts';
import { sizeReport } from '../toolkit/sizeReport.ts';
import type { JobContext } from './protocol.ts';

interface Conversion {
  readonly bytes: Uint8Array;
  readonly from: Dialect;
  readonly to: TargetDialect;
  /** The art that the map's external images may need, by path. */
  readonly art: ReadonlyMap<string, Blob | null>;
}

export const toolkitJobs = {
  sizeReport,

  optimizeMap(bytes: Uint8Array, context: JobContext): OptimizedMap {
    return optimizeMap(bytes, (fraction) => context.progress(fraction));
  },

  convertMap({ bytes, from, to, art }: Conversion, context: JobContext): Promise<ConvertedMap> {
    const readArt = async (path: string): Promise<Uint8Array | null> => {
      const file = art.get(path);
      return file ? new Uint8Array(await file.arrayBuffer()) : null;
    };
    return convertMap(bytes, to, readArt, { from, onProgress: (fraction) => context.progress(fraction) });
  },
};
