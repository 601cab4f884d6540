import { IncomingMessage, MessageType } from '@hocuspocus/server';
import { WebSocket } from 'ws';
import { decodeUpdate } from 'yjs';
import {
  DOCUMENT_KINDS,
  closeCodeOf,
  documentName,
  mayWrite,
  type DocumentKind,
  type Refusal,
  type Role,
  type RoomLimits,
} from '../../room/protocol.ts';
import { Allowance } from './allowance.ts';
import { Refused, roomLabel, type Log } from './refusals.ts';

const SYNC_STEP_1 = 0;
// Answering a first sync step costs a walk through the whole document.
const CHANGES_PER_SYNC = 50;
const MAX_NOTICE_BYTES = 1024;
const CLOSING_MS = 2000;
const TRY_AGAIN = 1012;

/** Lets a guard see each message before Hocuspocus, which listens on the socket itself. */
export class GuardedSocket extends WebSocket {
  admits: (data: Buffer, isReplayed: boolean) => boolean = () => false;

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    // Hocuspocus replays what it held back while a document loaded, and leaves out ws's second argument.
    if (event === 'message' && !this.admits(args[0] as Buffer, args.length === 1)) return false;
    return super.emit(event, ...args);
  }
}

export interface GuestRules {
  limits: RoomLimits;
  log: Log;
  /** Counts a change, or throws a refusal if there is no space for it. */
  makeSpace(roomId: string, kind: DocumentKind, update: Uint8Array): void;
}

/** One socket, which is one person in one room. */
export class Guest {
  readonly roomId: string;
  readonly socket: GuardedSocket;
  readonly arrivedMs = performance.now();
  heardMs = this.arrivedMs;
  pass: { token: string; role: Role } | null = null;
  /** The documents that it has entered with its token. */
  readonly entered = new Set<DocumentKind>();
  private readonly rules: GuestRules;
  private readonly allowances: Record<'changes' | 'notices' | 'bytes' | 'presence', Allowance>;
  private heldBytes = 0;

  constructor(roomId: string, socket: GuardedSocket, rules: GuestRules) {
    this.roomId = roomId;
    this.socket = socket;
    this.rules = rules;
    this.allowances = {
      changes: new Allowance(rules.limits.changesPerSecond),
      notices: new Allowance(rules.limits.changesPerSecond * 2),
      bytes: new Allowance(rules.limits.bytesPerSecond),
      presence: new Allowance(rules.limits.presenceBytesPerSecond),
    };
    socket.on('pong', () => (this.heardMs = performance.now()));
    // ws has closed the socket with the fitting code, and would end the process if nobody listened.
    socket.on('error', () => null);
    socket.admits = (data, isReplayed) => {
      try {
        return this.isHere && this.check(data, isReplayed);
      } catch (error) {
        this.refuse(error instanceof Refused ? error.refusal : 'bad-request');
        return false;
      }
    };
  }

  get isHere(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  kindOf(name: string): DocumentKind {
    const kind = DOCUMENT_KINDS.find((candidate) => documentName(this.roomId, candidate) === name);
    if (!kind) throw new Refused('not-allowed');
    return kind;
  }

  refuse(refusal: Refusal): void {
    if (!this.isHere) return;
    this.rules.log(`${roomLabel(this.roomId)}: closed a connection: ${refusal}`);
    this.close(closeCodeOf(refusal), refusal);
  }

  /** Makes the page connect and sync afresh. */
  reset(): void {
    if (this.isHere) this.close(TRY_AGAIN, '');
  }

  private close(code: number, reason: string): void {
    this.socket.close(code, reason);
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
  }

  /** False drops the message. A refusal closes the socket, so that nothing after it can be confirmed. */
  private check(data: Buffer, isReplayed: boolean): boolean {
    const { limits } = this.rules;
    const spend = (allowance: Allowance, amount: number): void => {
      if (!isReplayed && !allowance.take(amount)) throw new Refused('too-fast');
    };
    const message = new IncomingMessage(data);
    const kind = this.kindOf(message.readVarString());
    const type: MessageType = message.readVarUint();
    if (!this.entered.has(kind)) {
      this.heldBytes += data.length;
      if (this.heldBytes > limits.messageBytes) throw new Refused('too-fast');
    }
    switch (type) {
      case MessageType.Awareness:
        return data.length <= limits.presenceBytes && this.allowances.presence.take(data.length);
      case MessageType.Sync: {
        const isChange = message.readVarUint() !== SYNC_STEP_1;
        spend(this.allowances.changes, isChange ? 1 : CHANGES_PER_SYNC);
        spend(this.allowances.bytes, data.length);
        if (isChange && this.pass && this.entered.has(kind) && mayWrite(this.pass.role, kind)) {
          const update = message.readVarUint8Array();
          // This throws if it is malformed. Yjs's protocol would only log that, and the update would be confirmed.
          decodeUpdate(update);
          this.rules.makeSpace(this.roomId, kind, update);
        }
        return true;
      }
      case MessageType.CLOSE:
        this.entered.delete(kind);
        spend(this.allowances.notices, 1);
        return true;
      case MessageType.Auth:
      case MessageType.Stateless:
        if (data.length > MAX_NOTICE_BYTES) throw new Refused('bad-request');
        spend(this.allowances.notices, 1);
        return true;
      case MessageType.QueryAwareness:
        // Hocuspocus answers this only for other hosts.
        return false;
      default:
        // The rest is for hosts. With a broadcast, a viewer could tell an editor that their work is stored.
        throw new Refused('not-allowed');
    }
  }
}
