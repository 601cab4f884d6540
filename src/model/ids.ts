export type GroupId = `group:${string}`;
export type LayerId = `layer:${string}`;
export type ImageId = `image:${string}`;
export type EnvelopeId = `envelope:${string}`;
export type SoundId = `sound:${string}`;

export type MemberKind = 'quad' | 'source' | 'key';
/** Names a quad or sound source within its layer, or a key within its envelope. It is not written to the file. */
export type MemberId = `${MemberKind}:${string}`;

type IdPrefix = 'group' | 'layer' | 'image' | 'envelope' | 'sound' | MemberKind;

// Records read from a file are numbered by position, so the same bytes always give the same ids.
// New records carry a random part, which keeps them apart from those restored from storage.
const runPart = Math.random().toString(36).slice(2, 10);
let idsMade = 0;

export function newId<Prefix extends IdPrefix>(prefix: Prefix): `${Prefix}:${string}` {
  return `${prefix}:${runPart}-${(idsMade++).toString(36)}`;
}

/** For things outside a map, such as a tab or a note. `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;

/** An index in the file that points at nothing. It is kept so that saving does not hide the fault. */
export interface Unresolved {
  readonly unresolvedIndex: number;
}

export type Ref<Id extends string> = Id | Unresolved | null;

export function isUnresolved(ref: Ref<string>): ref is Unresolved {
  return typeof ref === 'object' && ref !== null;
}

export function resolve<Id extends string, Value>(
  table: ReadonlyMap<Id, Value>,
  ref: Ref<Id>,
): Value | undefined {
  return typeof ref === 'string' ? table.get(ref) : undefined;
}
