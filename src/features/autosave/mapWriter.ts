import { cameraStore, checkedCamera } from '../../editor/view/camera.ts';
import type { MapContent, MapDocument } from '../../model/document.ts';
import { sameValue } from '../../model/equality.ts';
import { sideStore, type SideItems } from '../../editor/tabs/sideData.ts';
import { differsFromSaved, type MapTab } from '../../editor/tabs/tabs.ts';
import { randomId } from '../../model/ids.ts';
import { keepJournal } from './journal.ts';
import { ownBytes, partBytes, partsBetween, type Part } from './parts.ts';
import { versionToDrop } from './retention.ts';
import {
  STORED_FORMAT,
  autosaveServices,
  mapStorage,
  type StoredMap,
  type StoredVersion,
  type StoredView,
} from './storedMap.ts';
import { changedNames, joinedNames } from './versionLabels.ts';

const VERSION_INTERVAL_MS = 5 * 60_000;

/** A stored map that this page holds the lock of, and the document that it amounts to. */
export interface Held {
  readonly entry: StoredMap;
  readonly map: MapDocument;
  readonly side?: SideItems;
  readonly release: () => void;
}

function viewOf(tab: MapTab): StoredView {
  const { selectedIds, soloId, hiddenIds, collapsedIds } = tab;
  return {
    camera: checkedCamera(cameraStore.stateIn(tab).camera),
    selectedIds,
    soloId,
    hiddenIds: [...hiddenIds],
    collapsedIds: [...collapsedIds],
  };
}

function withVersion(entry: StoredMap, reason: StoredVersion['reason'], timeMs: number): StoredMap {
  const { generation, versions, changed, view } = entry;
  const version = { generation, timeMs, reason, changed, camera: view.camera };
  return { ...entry, generation: generation + 1, changed: [], versions: [...versions, version] };
}

/** Whether the map was edited after its newest version. */
function hasNews({ changed, editedMs, versions }: StoredMap): boolean {
  return changed ? changed.length > 0 : editedMs !== null && editedMs > (versions.at(-1)?.timeMs ?? 0);
}

/** Keeps one tab's stored copy up to date. Only one `write` may run at a time. */
export class MapWriter {
  tab: MapTab;
  isOpen = true;
  private held: Held | null;
  private view: StoredView;
  private usedMs: number;
  private storedSaveId: number;
  /** 0 after reopening, so that the first edit keeps the state that it found as a version. */
  private generationBeganMs = 0;
  private bytesByKey = new Map<string, number>();
  private storesFile = true;
  /** The map of the latest write, which may not have arrived. */
  private sentMap: MapDocument | null = null;

  constructor(tab: MapTab, held: Held | null) {
    this.tab = tab;
    this.held = held;
    this.view = held?.entry.view ?? viewOf(tab);
    this.usedMs = held?.entry.usedMs ?? Date.now();
    this.storedSaveId = tab.savedStateId;
  }

  get entry(): StoredMap | undefined {
    return this.held?.entry;
  }

  get hasWaitingEdits(): boolean {
    return this.held?.map !== this.tab.map || this.held.side !== this.side;
  }

  private get side(): SideItems | undefined {
    return sideStore.stateIn(this.tab).items ?? undefined;
  }

  get hasWaitingSave(): boolean {
    return this.storedSaveId !== this.tab.savedStateId;
  }

  get isCurrent(): boolean {
    if (!this.held || this.hasWaitingEdits || this.hasWaitingSave) return false;
    const { entry } = this.held;
    const { file, ...fields } = this.fields();
    return file === entry.file && sameValue({ ...entry, ...fields }, entry);
  }

  follow(tab: MapTab, isActive: boolean): void {
    this.tab = tab;
    if (isActive) this.view = viewOf(tab);
  }

  markUsed(): void {
    this.usedMs = Date.now();
  }

  release(): void {
    this.held?.release();
    this.held = null;
  }

  /** For a page that is going away. The parts lead to the map whether or not a write under way arrives. */
  journalWaitingEdits(): void {
    const { held, sentMap, tab } = this;
    if (!held || held.map.source !== tab.map.source) return;
    const parts = [...new Set([held.map, sentMap ?? held.map])].flatMap((from) =>
      partsBetween(from, tab.map),
    );
    const latest = [...new Map(parts.map((part) => [part.key, part])).values()];
    if (latest.length > 0) keepJournal(held.entry.id, { parts: latest, unsaved: differsFromSaved(tab) });
  }

  /** With `isLeaving` it asks nothing of the storage first, as the page may not live to hear the answer. */
  async write(isLeaving: boolean): Promise<void> {
    if (this.held && this.held.map.source !== this.tab.map.source) {
      // Parts mean nothing beside another file, so the stored map ends here and a new one begins.
      const { entry } = this.held;
      const closed = { ...entry, open: false, revision: entry.revision + 1 };
      await mapStorage().write(closed, { generation: entry.generation, parts: [] }, entry.revision);
      this.release();
    }
    try {
      const { held } = this;
      const expectedRevision = held && !isLeaving ? held.entry.revision : null;
      if (held && (await this.writeChanges(held, held.map, { expectedRevision })))
        return await this.thinVersions();
      // Never stored, or changed or cleared by someone else, whose data is left as it is.
      this.release();
      await this.writeWhole();
    } catch (error) {
      const isUnclonable = error instanceof Error && error.name === 'DataCloneError';
      if (!isUnclonable || !this.storesFile) throw error;
      this.storesFile = false;
      await this.write(isLeaving);
    }
  }

  private fields(): Pick<StoredMap, 'name' | 'url' | 'file' | 'open' | 'unsaved' | 'usedMs' | 'view'> {
    const { tab, view, usedMs } = this;
    const unsaved = differsFromSaved(tab);
    const file = this.storesFile ? tab.file : undefined;
    return { name: tab.name, url: tab.url, file, open: this.isOpen, unsaved, usedMs, view };
  }

  private async writeWhole(): Promise<void> {
    const id = randomId();
    const release = await autosaveServices.get().lockMap(id, 0);
    if (!release) throw new Error('The map is locked.');
    const { map } = this.tab;
    const source = map.source ? ownBytes(map.source.bytes) : undefined;
    const [nowMs, sourceBytes] = [Date.now(), source?.length ?? 0];
    this.generationBeganMs = nowMs;
    this.bytesByKey = new Map();
    const entry: StoredMap = {
      ...this.fields(),
      format: STORED_FORMAT,
      id,
      revision: 0,
      openedMs: nowMs,
      editedMs: null,
      sourceBytes,
      sizeBytes: sourceBytes,
      generation: 1,
      versions: source ? [{ generation: 0, timeMs: nowMs, reason: 'opened' }] : [],
    };
    try {
      await this.writeChanges({ entry, release }, map.source?.content ?? null, {
        expectedRevision: null,
        source,
      });
    } catch (error) {
      release();
      throw error;
    }
  }

  /** A save becomes a version of exactly what was saved, whatever has been edited since. */
  private async writeChanges(
    { entry: before, side: storedSide, release }: Omit<Held, 'map'>,
    storedMap: MapContent | null,
    { expectedRevision, source }: { expectedRevision: number | null; source?: Uint8Array },
  ): Promise<boolean> {
    const { map, savedMap, savedStateId } = this.tab;
    const lacksSave = this.hasWaitingSave || before.revision === 0;
    const saved = lacksSave && savedMap?.source === map.source ? savedMap : undefined;
    const parts = partsBetween(storedMap, saved ?? map);
    const laterParts = saved ? partsBetween(saved, map) : [];
    const nowMs = Date.now();
    let { generationBeganMs, bytesByKey } = this;
    let entry = before;
    const beginGeneration = (): void => {
      generationBeganMs = nowMs;
      bytesByKey = new Map();
    };
    const add = (added: readonly Part[], to: MapContent): void => {
      if (added.length === 0) return;
      let { sizeBytes } = entry;
      bytesByKey = new Map(bytesByKey);
      for (const part of added) {
        sizeBytes += partBytes(part) - (bytesByKey.get(part.key) ?? 0);
        bytesByKey.set(part.key, partBytes(part));
      }
      entry = {
        ...entry,
        editedMs: nowMs,
        sizeBytes,
        changed: joinedNames(entry.changed, changedNames(added, to)),
      };
    };

    if (parts.length > 0 && nowMs - generationBeganMs > VERSION_INTERVAL_MS) {
      if (hasNews(entry)) entry = withVersion(entry, 'edited', entry.editedMs ?? nowMs);
      beginGeneration();
    }
    const { generation } = entry;
    entry = { ...entry, ...this.fields(), revision: entry.revision + 1 };
    add(parts, saved ?? map);
    if (saved) {
      entry = withVersion(entry, 'saved', nowMs);
      beginGeneration();
      add(laterParts, map);
    }

    const { side } = this;
    if (side) entry = { ...entry, sideNames: Object.keys(side) };
    const content = { generation, parts, laterParts, source, side: side === storedSide ? undefined : side };
    this.sentMap = map;
    if (!(await mapStorage().write(entry, content, expectedRevision))) return false;
    this.held = { entry, map, side, release };
    this.storedSaveId = savedStateId;
    this.generationBeganMs = generationBeganMs;
    this.bytesByKey = bytesByKey;
    if (!this.hasWaitingEdits) autosaveServices.get().journals.remove(entry.id);
    return true;
  }

  private async thinVersions(): Promise<void> {
    const { held } = this;
    const at = held && versionToDrop(held.entry.versions);
    if (!held || at === null) return;
    const { id, versions, revision, generation, sizeBytes } = held.entry;
    // The list goes first: a crash in between then wastes space instead of listing a version that is gone.
    const entry = {
      ...held.entry,
      revision: revision + 1,
      versions: versions.toSpliced(at, 2, {
        ...versions[at + 1],
        changed: joinedNames(versions[at].changed, versions[at + 1].changed),
      }),
    };
    if (!(await mapStorage().write(entry, { generation, parts: [] }, revision))) return;
    this.held = { ...held, entry };
    const dropped = await mapStorage().mergeGenerations(
      id,
      versions[at - 1].generation + 1,
      versions[at + 1].generation,
    );
    const freedBytes = dropped.reduce((sum, part) => sum + partBytes(part), 0);
    this.held = { ...held, entry: { ...entry, sizeBytes: sizeBytes - freedBytes } };
  }
}
