import { recordStep } from '../../edit/history.ts';
import { Transaction } from '../../edit/transaction.ts';
import { guardLeaving } from '../../editor/shell/leaving.ts';
import { dismissNotice, notify } from '../../editor/shell/notices.ts';
import { pause } from '../../editor/shell/pause.ts';
import { finishGesture } from '../../editor/tabs/editing.ts';
import { announceEditMoves, announceMoves } from '../../editor/tabs/gameMoves.ts';
import { receiveMap } from '../../editor/tabs/othersEdits.ts';
import { findTab, tabStore, updateTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { physicsLayer, type MapDocument } from '../../model/document.ts';
import type { Entry } from '../../room/index.ts';
import { LOG_ARRAY, REFUSALS } from '../../room/protocol.ts';
import { getBlob } from './hostRequests.ts';
import { me, meStore } from './me.ts';
import { membership, type Membership } from './membership.ts';
import { READ_ONLY } from './readOnly.ts';
import { RETRY_DELAY_MS, RoomConnection } from './roomConnection.ts';
import { RoomCopy } from './roomCopy.ts';
import { roomOf, setRoom } from './roomState.ts';
import { NO_SESSION, sessionStore } from './sessionState.ts';
import { SharedLog } from './sharedLog.ts';
import { RoomHistory } from './ui/RoomHistory.tsx';

/** Others' edits are shown together, about once a frame. */
const SHOW_DELAY_MS = 10;
/** How long others' edits wait for their images before they are shown without. */
const BLOB_PATIENCE_MS = 1000;
const LACKS_BLOBS = 'An image or sound that somebody added has not arrived yet.';

/** One tab's stay in a room. */
export class RoomSession {
  readonly log: SharedLog;
  readonly connection: RoomConnection;
  readonly copy: RoomCopy;
  private readonly member: Membership;
  private readonly stops: (() => void)[] = [];
  private tab: MapTab | null = null;
  private showTimer: ReturnType<typeof setTimeout> | undefined;
  private fetching: Promise<void> | null = null;
  private isShownWhole = true;
  private hasEditedSinceCompacting = false;
  private isClosed = false;

  private constructor(member: Membership, base: MapDocument, copy: RoomCopy) {
    this.member = member;
    this.copy = copy;
    this.log = new SharedLog(base, copy.log.getArray(LOG_ARRAY), (hash, bytes) => {
      copy.keepBlob(hash, bytes);
      copy.unsentBlobs.set(hash, true);
    });
    this.connection = new RoomConnection(member, copy);
  }

  /** Resolves with the room as this browser last had it, without waiting for the host. */
  static async open(member: Membership, base: MapDocument): Promise<RoomSession> {
    const session = new RoomSession(member, base, await RoomCopy.open(member));
    session.log.pull();
    for (const hash of session.log.fold.missingBlobs) {
      const bytes = await session.copy.blob(hash);
      if (bytes) session.log.fold.provideBlob(bytes);
    }
    return session;
  }

  /** Resolves once the log is the host's. With `isPatient` it outwaits a host that is down. */
  async whenCurrent(isPatient = false): Promise<void> {
    await this.connection.until(() => this.connection.status === 'online', isPatient);
    this.log.pull();
    await this.fetchBlobs();
  }

  /** From here on the tab shows the room's map, and its edits go to the room. */
  attach(tabId: string): void {
    const tab = findTab(tabId);
    if (!tab) return this.close();
    this.tab = tab;
    this.log.takeOthersMoves();
    updateTab({ map: this.handOut(), shared: this.editing() }, tabId);
    membership.setIn(tab, membership.in(tab) ?? this.member);
    const introduce = (): void => {
      this.connection.awareness.setLocalStateField('person', me());
      this.report();
    };
    introduce();
    this.copy.onFailure = () => this.report();
    this.copy.log.on('update', () => this.showSoon(SHOW_DELAY_MS));
    this.stops.push(
      meStore.subscribe(introduce),
      this.connection.subscribe(() => this.report()),
      tabStore.subscribe(() => findTab(tabId) ?? this.closeOnceStored()),
      guardLeaving(() => !this.connection.isStored && !this.copy.isKept),
    );
    this.showSoon(0);
  }

  /** Takes back anyone's edit, as a step of one's own. */
  revert({ id, label }: Entry): void {
    finishGesture();
    const tab = this.tab && findTab(this.tab.id);
    if (!tab) return;
    if (tab.shared?.refusal) throw new Error(tab.shared.refusal);
    const made = this.log.revert(id, `Revert: ${label}`);
    if (!made) throw new Error(`Nothing of "${label}" is left to revert.`);
    const timeline = recordStep(tab, `Revert: ${label}`, this.handOut());
    this.log.noteStep(tab.history, timeline.history, made.id);
    updateTab(timeline, tab.id);
    const [edit, game] = [new Transaction(tab.map), physicsLayer(tab.map, 'game')];
    if (game && made.move) edit.moves.set(game.id, [made.move]);
    announceEditMoves(tab, timeline.history, edit);
  }

  close(): void {
    this.letGoOfTab();
    if (this.isClosed) return;
    this.isClosed = true;
    this.connection.close();
    this.copy.close();
  }

  private letGoOfTab(): void {
    const { tab } = this;
    this.tab = null;
    clearTimeout(this.showTimer);
    for (const stop of this.stops.splice(0)) stop();
    if (!tab) return;
    setRoom(tab, null);
    sessionStore.setStateIn(tab, NO_SESSION);
    dismissNotice(`refused:${tab.id}`);
    // Or a reload would open the room again.
    if (location.hash.includes(this.member.token))
      history.replaceState(null, '', location.pathname + location.search);
  }

  private closeOnceStored(): void {
    this.letGoOfTab();
    const close = (): void => this.close();
    this.connection.until(() => this.connection.isStored).then(close, close);
  }

  private get problem(): string | null {
    const { refusal } = this.connection;
    return refusal && REFUSALS[refusal].message;
  }

  private editing(): MapTab['shared'] {
    const isShutOut = this.connection.status === 'refused';
    return {
      refusal: isShutOut
        ? `${this.problem} To edit your copy, choose Share › Go on alone.`
        : READ_ONLY[this.member.role],
      publish: (edit) => {
        this.log.publish(edit);
        this.hasEditedSinceCompacting = true;
        return this.handOut();
      },
      travel: (history, position) => {
        this.log.travel(history, position);
        return this.handOut();
      },
      checkWhole: () => {
        if (!this.isShownWhole) throw new Error(`${LACKS_BLOBS} Save once it has.`);
      },
      HistoryList: RoomHistory,
    };
  }

  private handOut(): MapDocument {
    this.isShownWhole = this.log.fold.missingBlobs.length === 0;
    return this.log.map;
  }

  private report(): void {
    const { tab, connection, member, copy } = this;
    if (!tab) return;
    const { status, isStored, awareness } = connection;
    const [room, person] = [roomOf(tab), me()];
    if (room?.status !== status || room.me.name !== person.name)
      setRoom(tab, {
        id: member.id,
        role: member.role,
        me: person,
        status,
        notes: copy.notes,
        gameLinesOf: (map) => this.log.fold.gameLinesOf(map),
        awareness,
      });
    const problem = this.problem ?? (this.isShownWhole ? null : LACKS_BLOBS);
    sessionStore.setStateIn(tab, { session: this, isStored, isKept: copy.isKept, problem });
    if (status !== 'refused' || room?.status === 'refused') return;
    const shared = this.editing();
    updateTab({ shared }, tab.id);
    notify('warning', shared?.refusal ?? '', { key: `refused:${tab.id}`, tabId: tab.id, lasting: true });
  }

  private showSoon(delayMs: number): void {
    if (!this.tab) return;
    this.showTimer ??= setTimeout(() => void this.catchUp(), delayMs);
  }

  private async catchUp(): Promise<void> {
    const { log, connection } = this;
    log.pull();
    if (log.fold.missingBlobs.length > 0 && this.isShownWhole)
      await Promise.race([this.fetchBlobs(), pause(BLOB_PATIENCE_MS)]);
    this.showTimer = undefined;
    if (!this.tab) return;
    log.pull();
    receiveMap(this.tab.id, this.handOut());
    announceMoves(findTab(this.tab.id) ?? this.tab, log.takeOthersMoves(), false);
    sessionStore.setStateIn(this.tab, ({ revision }) => ({ revision: revision + 1 }));
    this.report();
    if (!this.isShownWhole) void this.fetchBlobs();
    // Only whoever is editing compacts, so that 64 pages do not all do it at once.
    const isOnline = (): boolean => connection.status === 'online';
    if (this.hasEditedSinceCompacting && isOnline()) void log.compactIfLong(isOnline);
    this.hasEditedSinceCompacting = false;
  }

  /** A blob may reach the host after its patch, so one that is not there is asked for again. Never rejects. */
  private fetchBlobs(): Promise<void> {
    const fetchOne = async (hash: string): Promise<void> => {
      const kept = await this.copy.blob(hash);
      const bytes = kept ?? (await getBlob(this.member, hash));
      this.log.fold.provideBlob(bytes);
      if (!kept && !this.log.fold.missingBlobs.includes(hash)) this.copy.keepBlob(hash, bytes);
    };
    return (this.fetching ??= Promise.allSettled(this.log.fold.missingBlobs.map(fetchOne)).then(() => {
      const isWhole = this.log.fold.missingBlobs.length === 0;
      const again = (): void => {
        this.fetching = null;
        if (this.connection.status !== 'refused') this.showSoon(0);
      };
      if (isWhole) again();
      else setTimeout(again, RETRY_DELAY_MS / 2);
    }));
  }
}
