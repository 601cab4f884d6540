import type { Message } from './message.ts';
import { Unpacker } from './packer.ts';
import type { Protocol } from './snapshot.ts';

/** Body, marking, decoration, hands, feet, eyes. */
export const SKIN_PART_COUNT = 6;

/** A 0.7 skin: the name of its body, and each part's packed colour if it has one. */
export interface PartSkin {
  readonly body: string;
  readonly colors: readonly (number | null)[];
}

export type GameMessage =
  | {
      readonly type: 'chat';
      /** In 0.6: 0 all, 1 team. In 0.7: 1 all, 2 team, 3 whisper. */
      readonly mode: number;
      readonly clientId: number;
      readonly targetId: number;
      readonly text: string;
    }
  | {
      readonly type: 'kill';
      readonly killerId: number;
      readonly victimId: number;
      readonly weapon: number;
      readonly special: number;
    }
  /** Each value is a hundred times the setting. */
  | { readonly type: 'tuning'; readonly values: readonly number[] }
  | {
      readonly type: 'clientInfo';
      readonly clientId: number;
      readonly team: number;
      readonly name: string;
      readonly clan: string;
      readonly skin: PartSkin;
    }
  | { readonly type: 'team'; readonly clientId: number; readonly team: number }
  | { readonly type: 'drop'; readonly clientId: number };

type Reader = (fields: Unpacker) => GameMessage;

const MAX_TUNING_VALUES = 64;
const perPart = <Value>(read: () => Value): Value[] => Array.from({ length: SKIN_PART_COUNT }, read);

function chat(fields: Unpacker, hasTarget: boolean): GameMessage {
  const [mode, clientId, targetId] = [fields.int(), fields.int(), hasTarget ? fields.int() : -1];
  return { type: 'chat', mode, clientId, targetId, text: fields.string() };
}

const kill: Reader = (fields) => ({
  type: 'kill',
  killerId: fields.int(),
  victimId: fields.int(),
  weapon: fields.int(),
  special: fields.int(),
});

const tuning: Reader = (fields) => {
  const values: number[] = [];
  while (fields.remaining > 0 && values.length < MAX_TUNING_VALUES) values.push(fields.int());
  return { type: 'tuning', values };
};

const clientInfo: Reader = (fields) => {
  const [clientId, , team] = [fields.int(), fields.int(), fields.int()];
  const [name, clan] = [fields.string(), fields.string(), fields.int()];
  const [body] = perPart(() => fields.string());
  const isCustom = perPart(() => fields.int());
  const colors = perPart(() => fields.int()).map((color, part) => (isCustom[part] ? color : null));
  return { type: 'clientInfo', clientId, team, name, clan, skin: { body, colors } };
};

const READERS: Readonly<Record<Protocol, Readonly<Record<number, Reader | undefined>>>> = {
  '0.6': { 3: (fields) => chat(fields, false), 4: kill, 6: tuning },
  '0.7': {
    3: (fields) => chat(fields, true),
    4: (fields) => ({ type: 'team', clientId: fields.int(), team: fields.int() }),
    5: kill,
    6: tuning,
    18: clientInfo,
    20: (fields) => ({ type: 'drop', clientId: fields.int() }),
  },
};

/** Undefined for a message that a viewer has no use for. Throws a `WireError` if fields are missing. */
export function readGameMessage(
  { id, isSystem, body }: Message,
  protocol: Protocol,
): GameMessage | undefined {
  return isSystem || typeof id === 'string' ? undefined : READERS[protocol][id]?.(new Unpacker(body));
}
