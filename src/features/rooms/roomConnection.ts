import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { pause } from '../../editor/shell/pause.ts';
import {
  DOCUMENT_KINDS,
  REFUSALS,
  ROUTES,
  documentName,
  idOfStorageMessage,
  mayWrite,
  refusalOfClose,
  type DocumentKind,
  type Refusal,
  type StorageMessage,
} from '../../room/protocol.ts';
import { HostRefusal, hostUrl, putBlob } from './hostRequests.ts';
import type { Membership } from './membership.ts';
import { sendOnlyOwnAwareness } from './ownAwareness.ts';
import type { RoomCopy } from './roomCopy.ts';
import type { Awareness, RoomStatus } from './roomState.ts';

const NORMAL_CLOSURE = 1000;
const CONFIRM_DELAY_MS = 100;
export const RETRY_DELAY_MS = 2000;

/** A document, with the number of changes made to it here and the number that the host has stored. */
interface Channel {
  readonly provider: HocuspocusProvider;
  madeCount: number;
  storedCount: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** Keeps a room's copy and its host in step, and knows what the host has stored. */
export class RoomConnection {
  status: RoomStatus = 'connecting';
  /** Why the host last turned this page away. It goes once the page is let in. */
  refusal: Refusal | null = null;
  readonly awareness: Awareness;
  private readonly member: Membership;
  private readonly copy: RoomCopy;
  private readonly socket: HocuspocusProviderWebsocket;
  private readonly channels: Channel[];
  private readonly listeners = new Set<() => void>();
  private isUploading = false;
  private isClosed = false;
  /** A socket whose network has gone looks open for half a minute. A host on this computer lets the page in again. */
  private readonly onOffline = (): void => this.restart(null);

  constructor(member: Membership, copy: RoomCopy) {
    this.member = member;
    this.copy = copy;
    this.socket = new HocuspocusProviderWebsocket({
      url: hostUrl(ROUTES.socket(member.id)).href.replace(/^http/, 'ws'),
      maxDelay: 2 * RETRY_DELAY_MS,
      onClose: ({ event }) => this.lose(refusalOfClose(event)),
    });
    this.channels = DOCUMENT_KINDS.map((kind) => this.openChannel(kind));
    this.awareness = this.channels[0].provider.awareness as Awareness;
    sendOnlyOwnAwareness(this.channels[0].provider);
    copy.unsentBlobs.observe(() => void this.uploadBlobs());
    window.addEventListener('offline', this.onOffline);
  }

  /** Whether all that was done here is on the host's disk. */
  get isStored(): boolean {
    return (
      this.copy.unsentBlobs.size === 0 && this.channels.every((each) => each.storedCount >= each.madeCount)
    );
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Resolves once that holds, and rejects once the page is refused or closed, or is offline without `isPatient`. */
  until(holds: () => boolean, isPatient = false): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const hasFailed =
          this.isClosed || this.status === 'refused' || (this.status === 'offline' && !isPatient);
        if (holds()) resolve();
        else if (!hasFailed) return;
        else reject(this.refusal ? new HostRefusal(this.refusal) : new Error('The host cannot be reached.'));
        stop();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    window.removeEventListener('offline', this.onOffline);
    for (const { provider, timer } of this.channels) {
      clearTimeout(timer);
      provider.destroy();
    }
    this.hangUp();
    this.socket.destroy();
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  private openChannel(kind: DocumentKind): Channel {
    const { id, token, role } = this.member;
    const document = this.copy[kind];
    const provider = new HocuspocusProvider({
      websocketProvider: this.socket,
      name: documentName(id, kind),
      document,
      token,
      ...(kind === 'notes' && { awareness: null }),
      onSynced: () => {
        this.confirmSoon(channel);
        if (this.status === 'refused' || !this.channels.every((each) => each.provider.synced)) return;
        this.status = 'online';
        this.refusal = null;
        void this.uploadBlobs();
        this.tell();
      },
      onStateless: ({ payload }) => {
        channel.storedCount = Math.max(channel.storedCount, idOfStorageMessage(payload, 'stored') ?? 0);
        this.tell();
      },
      onAuthenticationFailed: ({ reason }) => this.restart(refusalOfClose({ code: 0, reason }) ?? 'bad-link'),
      // The host can also end one document and leave the socket open.
      onClose: ({ event }) => event.code === NORMAL_CLOSURE && this.restart(refusalOfClose(event)),
    });
    // The copy may hold changes from an earlier visit, which count as one.
    const channel: Channel = { provider, madeCount: mayWrite(role, kind) ? 1 : 0, storedCount: 0 };
    document.on('update', (_, origin) => {
      if (origin === provider || !mayWrite(role, kind)) return;
      channel.madeCount++;
      this.confirmSoon(channel);
      this.tell();
    });
    provider.attach();
    return channel;
  }

  private confirmSoon(channel: Channel): void {
    channel.timer ??= setTimeout(() => {
      channel.timer = undefined;
      const message: StorageMessage = { type: 'confirm', id: channel.madeCount };
      if (channel.provider.synced && channel.storedCount < channel.madeCount)
        channel.provider.sendStateless(JSON.stringify(message));
    }, CONFIRM_DELAY_MS);
  }

  private restart(refusal: Refusal | null): void {
    this.lose(refusal);
    this.socket.webSocket?.close();
  }

  private lose(refusal: Refusal | null): void {
    if (this.status === 'refused' || this.isClosed) return;
    this.refusal = refusal ?? this.refusal;
    this.status = refusal && REFUSALS[refusal].isFinal ? 'refused' : 'offline';
    if (this.status === 'refused') this.hangUp();
    this.tell();
  }

  /** The socket's own `disconnect` leaves a timer that connects it again. */
  private hangUp(): void {
    this.socket.disconnect();
    this.socket.connect = () => Promise.resolve();
  }

  private async uploadBlobs(): Promise<void> {
    const { unsentBlobs } = this.copy;
    if (this.isUploading) return;
    this.isUploading = true;
    while (this.status === 'online' && !this.isClosed && unsentBlobs.size > 0) {
      const [hash] = unsentBlobs.keys();
      try {
        const bytes = await this.copy.blob(hash);
        if (bytes) await putBlob(this.member, hash, bytes);
        unsentBlobs.delete(hash);
        this.refusal = null;
      } catch (error) {
        if (error instanceof HostRefusal && REFUSALS[error.refusal].isFinal) this.lose(error.refusal);
        else if (error instanceof HostRefusal) this.refusal = error.refusal;
        this.tell();
        await pause(RETRY_DELAY_MS);
      }
    }
    this.isUploading = false;
    this.tell();
  }
}
