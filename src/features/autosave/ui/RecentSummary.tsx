import { Map as MapIcon } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { describeMoment } from '../../../model/words.ts';
import { tabIdOfEntry } from '../autosave.ts';
import { recentMaps, type RecentMap } from '../recentMaps.ts';
import { autosaveStore } from '../status.ts';
import { mapStorage } from '../storedMap.ts';
import { useLoaded } from '../../../ui/kit/hooks.ts';
import './autosave.css';

/** Undefined until first read. The old list stays while a new one is read, so nothing flickers. */
export function useRecentMaps(): readonly RecentMap[] | undefined {
  const listRevision = useStore(autosaveStore, (state) => state.listRevision);
  const [maps, setMaps] = useState<readonly RecentMap[]>();
  useEffect(() => {
    let wanted = true;
    void recentMaps().then((list) => wanted && setMaps(list));
    return () => void (wanted = false);
  }, [listRevision]);
  return maps;
}

export function BlobImage({ blob, alt }: { readonly blob: Blob; readonly alt: string }): ReactElement {
  const show = useCallback(
    (image: HTMLImageElement): (() => void) => {
      const url = URL.createObjectURL(blob);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [blob],
  );
  return <img alt={alt} ref={show} />;
}

async function thumbnailOf(mapId: string): Promise<Blob | undefined> {
  const png = await mapStorage()
    .thumbnail(mapId)
    .catch(() => undefined);
  return png && new Blob([png], { type: 'image/png' });
}

export function RecentSummary({ map }: { readonly map: RecentMap }): ReactElement {
  const thumbnail = useLoaded(() => thumbnailOf(map.id), [map]);
  const place = tabIdOfEntry(map.id) ? 'Open' : 'Open in another browser tab';
  return (
    <>
      <span className="stored-picture">
        {thumbnail ? <BlobImage blob={thumbnail} alt="" /> : <MapIcon size={18} aria-hidden />}
      </span>
      <span className="stored-text grow">
        <strong className="clip">{map.name}</strong>
        <span className="soft clip">
          {map.inUse ? place : describeMoment(Math.max(map.usedMs, map.editedMs ?? 0))}
        </span>
        {map.unsaved && <span className="stored-warning">Not saved to a file</span>}
      </span>
    </>
  );
}
