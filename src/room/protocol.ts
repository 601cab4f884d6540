/**
 * What a page and a host agree on. A room is two Yjs documents, served by Hocuspocus over one WebSocket,
 * and blobs by SHA-256. A token travels as `Authorization: Bearer TOKEN`, or as the provider's `token`.
 */
export const ROOM_FORMAT = 1;

export const ROLES = ['edit', 'comment', 'view'] as const;
export type Role = (typeof ROLES)[number];
/** The token of each role's link. */
export type Links = Record<Role, string>;

export const ROOM_ID = /^[0-9a-f]{32}$/;
export const TOKEN = /^[0-9a-f]{48}$/;
export const BLOB_HASH = /^[0-9a-f]{64}$/;

/** Relative to the page, so that a proxy may serve both under a sub-path. */
export const ROUTES = {
  /** GET gives `HostInfo`. POST takes a `NewRoom`, with the host's key as the token, and gives a `MadeRoom`. */
  rooms: 'rooms',
  /** GET gives `RoomInfo`. DELETE, by the owner, removes the room. */
  room: (id: string) => `rooms/${id}`,
  /** GET or HEAD by anyone in the room, PUT by an editor. A PUT that has been answered is stored. */
  blob: (id: string, hash: string) => `rooms/${id}/blobs/${hash}`,
  /** POST, by the owner, revokes that link, drops whoever used it, and gives the new `Links`. */
  link: (id: string, role: Role) => `rooms/${id}/links/${role}`,
  /** The WebSocket for both documents. Each socket counts as one person. */
  socket: (id: string) => `rooms/${id}/socket`,
  health: 'health',
} as const;

export interface HostInfo {
  format: number;
  needsKey: boolean;
  /** A room that nobody has opened for this long is removed. */
  idleDays: number;
}

export interface NewRoom {
  name: string;
  /** The hash of the map file that the log starts from. Its blob is put next. */
  base: string;
}

export interface MadeRoom {
  id: string;
  /** Edits, and alone sees and revokes the links. It is no link, so revoking never shuts the owner out. */
  ownerToken: string;
  links: Links;
}

export interface RoomInfo extends NewRoom {
  role: Role;
  /** Only for the owner. */
  links?: Links;
}

export const DOCUMENT_KINDS = ['log', 'notes'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];
export const documentName = (id: string, kind: DocumentKind): string => `${id}/${kind}`;
/** The name of the `Y.Array<Uint8Array>` of patches in the log document. */
export const LOG_ARRAY = 'patches';

export const mayWrite = (role: Role, kind: DocumentKind): boolean =>
  role === 'edit' || (role === 'comment' && kind === 'notes');

/**
 * Stateless messages, as JSON, for each document. Once its provider is synced, a page sends `confirm` after its
 * changes. The host answers `stored` with the same id when all that came before on that socket is on its disk.
 * A `confirm` may go unanswered when a later one is answered, or when the socket closes. Changes to a document that the
 * role may not write are ignored, and `stored` says nothing of them.
 */
export interface StorageMessage {
  type: 'confirm' | 'stored';
  id: number;
}

/** Null for a message of the other type, or a malformed one. */
export function idOfStorageMessage(payload: string, wanted: StorageMessage['type']): number | null {
  try {
    const { type, id } = JSON.parse(payload) as StorageMessage;
    return type === wanted && Number.isInteger(id) ? id : null;
  } catch {
    return null;
  }
}

const MIB = 2 ** 20;

export const ROOM_LIMITS = {
  people: 64,
  nameLength: 200,
  /** One WebSocket message: a patch, or all that was done offline. */
  messageBytes: 16 * MIB,
  /** Changes from one socket. Ten seconds' worth may come at once. */
  changesPerSecond: 100,
  bytesPerSecond: 4 * MIB,
  /** One awareness message. Larger ones, and those past their rate, are dropped without a refusal. */
  presenceBytes: MIB / 8,
  presenceBytesPerSecond: MIB / 2,
  logBytes: 64 * MIB,
  notesBytes: 16 * MIB,
  blobBytes: 128 * MIB,
  roomBytes: 512 * MIB,
  rooms: 1000,
  hostBytes: 10_240 * MIB,
  idleDays: 90,
};
export type RoomLimits = typeof ROOM_LIMITS;

/**
 * Over HTTP a refusal is a `RefusalBody` with this status. A WebSocket is closed with the code 4000 + status and the
 * refusal's name as its reason. After one that `isFinal`, trying the same again does not help.
 */
export const REFUSALS = {
  'bad-request': { status: 400, isFinal: true, message: 'The host did not understand the request.' },
  'needs-key': { status: 401, isFinal: true, message: 'Making a room on this host needs its key.' },
  'bad-link': {
    status: 401,
    isFinal: true,
    message: 'This link has been revoked, or its room is gone. Ask for a new link.',
  },
  'not-allowed': { status: 403, isFinal: true, message: 'This link does not allow that.' },
  'bad-origin': { status: 403, isFinal: true, message: 'Only the host’s own page may use its rooms.' },
  'not-found': { status: 404, isFinal: false, message: 'The host does not have that.' },
  'too-large': {
    status: 413,
    isFinal: true,
    message: `That is past the limit of ${ROOM_LIMITS.messageBytes / MIB} MiB for changes or ${ROOM_LIMITS.blobBytes / MIB} MiB for a file.`,
  },
  'too-fast': {
    status: 429,
    isFinal: false,
    message: `Changes came faster than the limit of ${ROOM_LIMITS.changesPerSecond} or ${ROOM_LIMITS.bytesPerSecond / MIB} MiB a second.`,
  },
  'too-many-people': {
    status: 429,
    isFinal: false,
    message: `The room is at its limit of ${ROOM_LIMITS.people} people.`,
  },
  'room-full': {
    status: 507,
    isFinal: true,
    message: `The room is at its limit of ${ROOM_LIMITS.logBytes / MIB} MiB of edits, ${ROOM_LIMITS.notesBytes / MIB} MiB of notes or ${ROOM_LIMITS.roomBytes / MIB} MiB in all. Export the map and share it again.`,
  },
  'host-full': {
    status: 507,
    isFinal: false,
    message: 'The host is at its limit of rooms or of stored bytes. Tell whoever runs it.',
  },
  unavailable: { status: 503, isFinal: false, message: 'The host is stopping, or cannot store just now.' },
} as const;
export type Refusal = keyof typeof REFUSALS;

export interface RefusalBody {
  refusal: Refusal;
  message: string;
}

export const closeCodeOf = (refusal: Refusal): number => 4000 + REFUSALS[refusal].status;

const MESSAGE_TOO_BIG = 1009;

/** Why the host closed a WebSocket, if it was a refusal. */
export function refusalOfClose({ code, reason }: { code: number; reason: string }): Refusal | null {
  if (code === MESSAGE_TOO_BIG) return 'too-large';
  return Object.hasOwn(REFUSALS, reason) ? (reason as Refusal) : null;
}
