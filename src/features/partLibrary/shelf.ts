import { createStore } from 'zustand/vanilla';
import type { Part } from '../../edit/parts/part.ts';
import { messageOf, notify } from '../../editor/shell/notices.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { randomId } from '../../model/ids.ts';
import type { Size } from '../../model/view.ts';
import { brushFromData, brushToData } from '../tiles/brushData.ts';
import { thumbnailOf } from './thumbnail.ts';

/** What the list shows of a part. Its size is in tiles. */
export interface PartCard extends Size {
  readonly id: string;
  readonly name: string;
  readonly keptMs: number;
  /** Null if it could not be drawn. */
  readonly thumbnail: Blob | null;
}

/** A content is in the clipboard's format, which carries its own version. */
export interface PartStorage {
  cards(): Promise<PartCard[]>;
  content(id: string): Promise<unknown>;
  put(card: PartCard, content?: unknown): Promise<void>;
  remove(id: string): Promise<void>;
}

export const partStorage = serviceSlot<PartStorage>('part storage');

interface ShelfState {
  /** Newest first. Null until they are read. */
  readonly cards: readonly PartCard[] | null;
  readonly throughAllLayers: boolean;
}

export const shelfStore = createStore<ShelfState>(() => ({ cards: null, throughAllLayers: true }));

/** Another window may have changed the library, so it is read anew each time. */
export async function readCards(): Promise<PartCard[]> {
  const cards = (await partStorage.get().cards()).sort((a, b) => b.keptMs - a.keptMs);
  shelfStore.setState({ cards });
  return cards;
}

async function store(card: PartCard, content?: unknown): Promise<void> {
  try {
    await partStorage.get().put(card, content);
  } catch (error) {
    throw new Error(`The browser did not store "${card.name}". ${messageOf(error)}`, { cause: error });
  }
  await readCards();
}

export async function addPart(part: Part, wantedName: string): Promise<void> {
  const thumbnail = await thumbnailOf(part).catch((error: unknown) => {
    notify('warning', `The part has no picture. ${messageOf(error)}`);
    return null;
  });
  const cards = await readCards();
  let name = wantedName;
  for (let count = 2; cards.some((card) => card.name === name); count++) name = `${wantedName} ${count}`;
  const keptMs = Math.max(Date.now(), (cards.at(0)?.keptMs ?? 0) + 1);
  const id = randomId();
  const { width, height } = part;
  await store({ id, name, keptMs, width, height, thumbnail }, brushToData({ ...part, fromTabId: undefined }));
}

export async function readPart({ id, name }: PartCard): Promise<Part> {
  const content = await partStorage.get().content(id);
  if (content === undefined) {
    await readCards();
    throw new Error(`"${name}" is no longer in the library.`);
  }
  try {
    return brushFromData(content);
  } catch (error) {
    throw new Error(`"${name}" is damaged, or was kept by a newer Teesmith.`, { cause: error });
  }
}

export const renamePart = (card: PartCard, name: string): Promise<void> => store({ ...card, name });

export async function deletePart(card: PartCard): Promise<void> {
  const content = await partStorage.get().content(card.id);
  await partStorage.get().remove(card.id);
  await readCards();
  notify('info', `Deleted "${card.name}" from the library.`, {
    action: { label: 'Bring it back', run: () => store(card, content) },
  });
}
