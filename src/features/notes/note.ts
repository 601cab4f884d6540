import { fieldsOfObject } from '../../model/json.ts';
import type { Rect } from '../../model/records.ts';
import { checkRun, type Run } from '../../physics/run.ts';

export const NOTE_LIMITS = {
  notes: 1000,
  replies: 200,
  textLength: 4000,
  authorLength: 64,
  /** Summed over its tees: ten minutes of one. */
  runTicks: 30_000,
  /** Far past the largest map, as a pin may be left outside one that shrank. */
  tiles: 1_000_000,
} as const;

export interface Message {
  readonly id: string;
  /** As its writer gave it, and empty if they gave none. */
  readonly author: string;
  readonly timeMs: number;
  readonly text: string;
}

export interface Note extends Message {
  /** In tiles of the game layer. */
  readonly area: Rect;
  readonly isDone: boolean;
  /** When `isDone` was last set. Of two copies of a note, the later one says whether it is done. */
  readonly statusMs: number;
  readonly replies: readonly Message[];
  readonly run?: Run;
}

const LAST_DATE_MS = 8.64e15;

function wholeNumber(value: unknown, least: number, most: number, name: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`${name} must be a whole number from ${least} to ${most}.`);
}

function boundedText(value: unknown, mostLength: number, name: string): string {
  if (typeof value !== 'string') throw new Error(`${name} must be text.`);
  if (value.length > mostLength) throw new Error(`${name} can have ${mostLength} characters at most.`);
  return value;
}

function checkArea(value: unknown): Rect {
  const { x, y, width, height } = fieldsOfObject(value, 'The area');
  const { tiles } = NOTE_LIMITS;
  return {
    x: wholeNumber(x, -tiles, tiles, "The area's x"),
    y: wholeNumber(y, -tiles, tiles, "The area's y"),
    width: wholeNumber(width, 1, tiles, "The area's width"),
    height: wholeNumber(height, 1, tiles, "The area's height"),
  };
}

export function checkMessage(value: unknown): Message {
  const { id, author, timeMs, text } = fieldsOfObject(value, 'A note or reply');
  if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id))
    throw new Error('The id must be 1 to 64 letters, digits or dashes.');
  return {
    id,
    author: boundedText(author ?? '', NOTE_LIMITS.authorLength, 'The author'),
    timeMs: wholeNumber(timeMs, 0, LAST_DATE_MS, 'timeMs'),
    text: boundedText(text, NOTE_LIMITS.textLength, 'The text'),
  };
}

export const fitsInNote = ({ ticks, tees }: Run): boolean => ticks * tees.length <= NOTE_LIMITS.runTicks;

function checkNoteRun(value: unknown): Run {
  const run = checkRun(value);
  if (fitsInNote(run)) return run;
  throw new Error(`A note's run can have ${NOTE_LIMITS.runTicks} ticks at most, over all its tees.`);
}

/** Oldest first, in the same order for everyone, and the first of each id. */
export function inOrder<Item extends Message>(messages: readonly Item[]): Item[] {
  const byId = new Map(messages.toReversed().map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => a.timeMs - b.timeMs || (a.id < b.id ? -1 : 1));
}

export function checkStatus(value: unknown): Pick<Note, 'isDone' | 'statusMs'> {
  const { isDone, statusMs } = fieldsOfObject(value, 'A status');
  if (typeof isDone !== 'boolean') throw new Error('isDone must be true or false.');
  return { isDone, statusMs: wholeNumber(statusMs, 0, LAST_DATE_MS, 'statusMs') };
}

/** The note within data from elsewhere, without any other fields. Throws with the cause. */
export function checkNote(value: unknown): Note {
  const message = checkMessage(value);
  const fields = fieldsOfObject(value, 'A note');
  const replies = fields.replies ?? [];
  if (!Array.isArray(replies) || replies.length > NOTE_LIMITS.replies)
    throw new Error(`The replies must be a list of ${NOTE_LIMITS.replies} at most.`);
  return {
    ...message,
    area: checkArea(fields.area),
    ...checkStatus({ isDone: fields.isDone ?? false, statusMs: fields.statusMs ?? message.timeMs }),
    replies: inOrder(replies.map(checkMessage)),
    ...(fields.run !== undefined && fields.run !== null && { run: checkNoteRun(fields.run) }),
  };
}

/** A note that is here keeps its place and words, and gains the replies and any later status of its copy. */
export function mergedNotes(here: readonly Note[], arriving: readonly Note[]): Note[] {
  const copies = new Map(arriving.map((note) => [note.id, note]));
  const updated = here.map((note) => {
    const copy = copies.get(note.id);
    if (!copy) return note;
    const { isDone, statusMs } = copy.statusMs > note.statusMs ? copy : note;
    const replies = inOrder([...note.replies, ...copy.replies]);
    const isSame = statusMs === note.statusMs && replies.length === note.replies.length;
    return isSame ? note : { ...note, isDone, statusMs, replies };
  });
  return inOrder([...updated, ...arriving]);
}
