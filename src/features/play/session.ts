import { enterMode, leaveAllModes, leaveMode, type Mode } from '../../editor/input/modes.ts';
import { panTool } from '../../editor/input/panTool.ts';
import { cancelDrag, pointerStore } from '../../editor/input/pointer.ts';
import { dialogStore } from '../../editor/shell/dialogs.ts';
import { notify } from '../../editor/shell/notices.ts';
import { findTab, onActiveTabSwitch, tabStore, type MapTab, type TabState } from '../../editor/tabs/tabs.ts';
import {
  addWorldSource,
  advanceWorldSoon,
  removeWorldSource,
  worldStore,
  type WorldSource,
} from '../../editor/view/worldSource.ts';
import type { MapDocument } from '../../model/document.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Point } from '../../model/records.ts';
import { levelOf } from '../../physics/index.ts';
import { Weapon } from '../../replay/world.ts';
import { prepareGameSounds } from '../gameSounds/gameSoundState.ts';
import { beginningOf, chosenLoadout, type Beginning } from './beginning.ts';
import { Controls, hammering, unsteered, type ButtonName } from './controls.ts';
import { Cursor } from './cursor.ts';
import { Pace } from './pace.ts';
import {
  deviceServices,
  lastRunStore,
  memoryStore,
  playStore,
  type Origin,
  type Phase,
  type PlayedRun,
} from './playState.ts';
import { readoutStore } from './readout.ts';
import { noteFinish, readoutOf } from './scoring.ts';
import { Show } from './show.ts';
import type { Take } from './take.ts';
import { PlayView } from './view.ts';

const SPEEDS = [1, 0.5, 0.25, 0.1];
const TEES_WITH_DUMMY = 2;

export const hasSpawn = (map: MapDocument): boolean => levelOf(map).spawns.length > 0;

function tellRules(tab: MapTab): void {
  if (tab.map.header.dialect === 'ddnet' || memoryStore.stateIn(tab).wasToldRules) return;
  memoryStore.setStateIn(tab, { wasToldRules: true });
  notify('info', 'This Teeworlds map plays by DDNet’s rules: no health, no ammunition and no flags.', {
    tabId: tab.id,
  });
}

/** One spell of playing a map, from the key that starts it until Escape. */
export class Session implements WorldSource {
  readonly id = 'play';
  readonly rank = 10;
  readonly isSteered = true;
  readonly controls = new Controls();
  readonly cursor = new Cursor();
  readonly view: PlayView;
  private readonly tab: MapTab;
  private readonly pace = new Pace();
  private readonly stopWatching: readonly (() => void)[];
  private origin: Origin;
  private take: Take;
  private show: Show;
  private teeId: number;
  /** The camera stays where a tee died. */
  private followedWorld: Point | undefined;
  /** The game has changed since it was last published. If not, a run that was listed in the pause stays. */
  private hasNews = true;
  private detachDevices: (() => void) | undefined;

  private readonly steering: Mode = {
    tool: {
      ...panTool,
      id: 'play',
      title: 'Play',
      keys: [],
      hint: () =>
        'Playing · {play.pause} pauses to edit · {play.look} shows the entities · {play.stop} stops',
      cursor: () => 'crosshair',
      press: () => null,
    },
    ownsKeys: true,
    showsDesign: true,
    isGame: true,
    stores: [worldStore],
    centerWorld: () => this.followedWorld,
    onLeave: () => this.handBack(),
  };

  /** Starts playing, or starts over from another origin. */
  static start(tab: MapTab, origin: Origin): void {
    const beginning = beginningOf(tab.map, origin);
    const session = playStore.getState().session ?? new Session(tab, origin, beginning);
    session.startOver(origin, beginning);
    if (origin.kind === 'run') session.steer('stepping');
    tellRules(tab);
  }

  private constructor(tab: MapTab, origin: Origin, { take, teeId }: Beginning) {
    this.tab = tab;
    this.origin = origin;
    this.take = take;
    this.teeId = teeId;
    this.show = new Show(take.game, teeId);
    this.view = new PlayView(tab);
    this.stopWatching = [
      onActiveTabSwitch(() => this.stop()),
      tabStore.subscribe((state, previous) => this.showEdit(state, previous)),
      dialogStore.subscribe(({ dialogId, question }) => (dialogId ?? question) && this.pause()),
    ];
    playStore.setState({ session: this, phase: 'paused', speed: 1, dummyHammers: false });
    addWorldSource(tab, this);
    prepareGameSounds();
  }

  private get map(): MapDocument {
    return (findTab(this.tab.id) ?? this.tab).map;
  }

  private get isRewinding(): boolean {
    return this.controls.buttons.rewind.isHeld;
  }

  /** The game up to now, even before its first tick, and the tee that is steered. */
  standing(): { readonly run: PlayedRun; readonly teeId: number } {
    return { run: this.take.toRun(), teeId: this.teeId };
  }

  runSoFar(): PlayedRun | null {
    return this.take.tick > 0 ? this.take.toRun() : null;
  }

  /** Time is brought up to the press and to the release, so that each falls on its own tick even in a slow frame. */
  hold(name: ButtonName): () => void {
    this.catchUp();
    const release = this.controls.buttons[name].press();
    this.redraw();
    return () => {
      this.catchUp();
      release();
      this.redraw();
    };
  }

  catchUp(): void {
    const { session, phase, speed } = playStore.getState();
    if (session !== this) return;
    if (phase !== 'running' && !this.isRewinding) return this.pace.rest();
    const ticks = this.pace.due(speed);
    if (this.isRewinding) this.rewind(ticks);
    else this.play(ticks);
  }

  redraw(): void {
    advanceWorldSoon();
  }

  advance(): ReturnType<WorldSource['advance']> {
    this.catchUp();
    const { phase } = playStore.getState();
    const { take, teeId, isRewinding, cursor } = this;
    const isZooming = phase !== 'paused' && this.view.applyZoom();
    const world = this.show.worldAt(take.game, {
      teeId,
      fraction: phase === 'running' && !isRewinding ? this.pace.fraction : 1,
      aim: phase === 'paused' || isRewinding ? null : cursor.aim,
      showsHookLine: this.controls.buttons.hookLine.isHeld,
    });
    const drawn = world.characters.find(({ id }) => id === teeId);
    if (drawn) this.followedWorld = { x: drawn.x + cursor.lookAhead.x, y: drawn.y + cursor.lookAhead.y };
    readoutStore.setState({ readout: readoutOf(take, teeId, isRewinding) });
    return { world, tick: world.tick, events: [], isMoving: phase === 'running' || isRewinding || isZooming };
  }

  pause(): void {
    leaveMode(this.steering);
  }

  goOn(): void {
    this.steer('running');
  }

  /** The first press only stops time, which leaves a moment to take hold of the keys. */
  step(ticks: 1 | -1): void {
    if (playStore.getState().phase !== 'stepping') return this.steer('stepping');
    if (ticks > 0) this.play(1);
    else this.rewind(1);
    this.redraw();
  }

  cycleSpeed(): void {
    this.catchUp();
    playStore.setState(({ speed }) => ({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] }));
  }

  retry(): void {
    this.startOver(this.origin, beginningOf(this.map, this.origin));
  }

  keepSpot(): void {
    this.catchUp();
    const { alive, x, y } = this.take.game.tees[this.teeId];
    if (!alive) throw new Error('A spot can be kept only while the tee is alive.');
    memoryStore.setState({ spot: { take: this.take.copy(), teeId: this.teeId, atWorld: { x, y } } });
  }

  swap(): void {
    this.catchUp();
    this.addDummy();
    this.teeId = (this.teeId + 1) % this.take.teeCount;
    this.reshow();
  }

  toggleDummyHammer(): void {
    this.catchUp();
    this.addDummy();
    playStore.setState(({ dummyHammers }) => ({ dummyHammers: !dummyHammers }));
    this.redraw();
  }

  stop(): void {
    if (playStore.getState().session !== this) return;
    this.pause();
    this.publishRun();
    for (const stop of this.stopWatching) stop();
    removeWorldSource(this.tab, this.id);
    playStore.setState({ session: null });
    this.view.restore();
  }

  private startOver(origin: Origin, { take, teeId }: Beginning): void {
    if (take !== this.take) this.publishRun();
    this.hasNews = true;
    this.origin = origin;
    this.take = take;
    this.teeId = teeId;
    this.pace.rest();
    this.controls.forgetTaps();
    this.show = new Show(take.game, teeId);
    if (take.teeCount < TEES_WITH_DUMMY) playStore.setState({ dummyHammers: false });
    if (playStore.getState().phase === 'paused') this.goOn();
    this.redraw();
  }

  private steer(phase: Exclude<Phase, 'paused'>): void {
    this.catchUp();
    if (playStore.getState().phase === 'paused') {
      cancelDrag();
      leaveAllModes();
      const { input } = pointerStore.getState();
      if (input) this.cursor.pointAt(input.screen);
      this.detachDevices = deviceServices.get().attach(this);
      enterMode(this.steering);
    }
    playStore.setState({ phase });
    this.reshow();
  }

  private handBack(): void {
    this.controls.releaseAll();
    this.detachDevices?.();
    this.pace.rest();
    playStore.setState({ phase: 'paused' });
    this.publishRun();
    this.redraw();
  }

  private reshow(game = this.take.game): void {
    this.show.jumpTo(game, this.teeId);
    this.redraw();
  }

  /** Doors and pickups follow an edit at once. The run takes it up with its next tick. */
  private showEdit({ active }: TabState, previous: TabState): void {
    if (active?.id !== this.tab.id || active.gesture || active.history === previous.active?.history) return;
    if (playStore.getState().phase !== 'running') this.reshow(this.take.game.on(levelOf(active.map)));
  }

  private publishRun(): void {
    const run = this.hasNews && this.runSoFar();
    this.hasNews = false;
    if (run) lastRunStore.setStateIn(this.tab, { run });
  }

  private addDummy(): void {
    if (this.take.teeCount >= TEES_WITH_DUMMY) return;
    const { alive, x, y } = this.take.game.tees[this.teeId];
    if (!alive) throw new Error('The dummy joins where the tee is, so the tee must be alive.');
    this.take.join([Math.round(x), Math.round(y)], chosenLoadout());
    this.hasNews = true;
    this.reshow();
  }

  private play(ticks: number): void {
    if (ticks > 0) this.take.moveTo(levelOf(this.map));
    for (let left = ticks; left > 0; left--) {
      if (this.take.tick >= LIMITS.runTicks) {
        notify('warning', 'This run has reached the greatest length of a run. Retry or rewind to play on.');
        return this.pause();
      }
      this.playTick();
    }
  }

  private playTick(): void {
    const { take, teeId, controls } = this;
    const { x, y, alive, weaponsOwned, raceState } = take.game.tees[teeId];
    const inputs = take.game.tees.map((tee, id) => {
      const last = take.lastInput(id);
      if (id === teeId) return controls.sample(last, this.cursor.aim);
      const hammers = playStore.getState().dummyHammers && alive;
      return hammers ? hammering(last, { x: x - tee.x, y: y - tee.y }, take.tick) : unsteered(last);
    });
    this.show.watchTick(take.game, teeId, () => take.play(inputs));
    this.hasNews = true;

    const tee = take.game.tees[teeId];
    const gained = alive && tee.alive ? tee.weaponsOwned & ~weaponsOwned : 0;
    // The game's client asks for a weapon that was just picked up.
    for (const weapon of [Weapon.shotgun, Weapon.grenade, Weapon.laser])
      if (gained & (1 << weapon)) controls.chooseWeapon(weapon);
    if (tee.raceState !== raceState) noteFinish(take, teeId);
  }

  private rewind(ticks: number): void {
    if (ticks === 0 || this.take.tick === 0) return;
    this.take.rewindTo(Math.max(0, this.take.tick - ticks));
    this.hasNews = true;
    this.teeId = Math.min(this.teeId, this.take.teeCount - 1);
    this.controls.forgetTaps();
    this.reshow();
  }
}
