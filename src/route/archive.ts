import FlatQueue from 'flatqueue';
import type { Game, Tee } from '../physics/index.ts';
import type { Guide } from './guide.ts';
import { placeKeyOf, stateKeyOf, worthOf } from './placeKeys.ts';
import type { Random } from './random.ts';
import { Shelf } from './shelf.ts';
import { BEGINNING, Trail } from './trail.ts';

/** One order in which to try places. The lowest rank comes first. */
export interface Agenda {
  /** Of the state that the game is in. */
  readonly rankOf: () => number;
  /** Each try adds this to a place's rank, so that a search that is stuck backs up. */
  readonly costOfTry: number;
  /** Of all tries, against the shares of the others. */
  readonly share: number;
  /** The one that its tries follow, as an index. */
  readonly guide: number;
  /** Whether some tries start from the states that led to the place. */
  readonly backsUp?: boolean;
}

interface Place {
  readonly key: number;
  readonly heading: number;
  /** By agenda. */
  readonly ranks: number[];
  states: Stored[];
  best: Stored | null;
}

export interface Stored {
  readonly key: number;
  readonly place: Place;
  address: number;
  leg: number;
  /** The state that it was reached from, or the better one that has since taken its place. */
  parent: Stored | null;
  /** In sixteenths, since the engine would box a fraction. */
  worth: number;
  tries: number;
}

const WORTH_SCALE = 16;
/** With their entries in the tables and queues, as measured in V8. */
const BYTES_PER_STATE = 170;
const BYTES_PER_PLACE = 450;
const BYTES_PER_RECORD = 24;
/** A state must be worth this much more than its like to replace it. Each try takes about as much from its promise. */
const WORTH_MARGIN = 1.5 * WORTH_SCALE;
const TRIES_FOR_A_RECORD = 2;
const CHANCE_OF_THE_BEST = 0.6;
const RIVALS_TO_COMPARE = 4;
const SHARE_KEPT_BY_THINNING = 0.25;

/**
 * The states of one game that a search can go on from. A state that is worth more than all others of its place is a
 * record, and gets tries of its own: that is how a gain of speed is carried forward to the jump that needs it.
 */
export class Archive {
  trail = new Trail();
  private readonly game: Game;
  private readonly tee: Tee;
  private readonly agendas: readonly Agenda[];
  private readonly guide: Guide;
  private readonly haste: number;
  private readonly queues: FlatQueue<Place>[];
  private readonly records = new FlatQueue<Stored>();
  private readonly places = new Map<number, Place>();
  private readonly states = new Map<number, Stored>();
  private shelf = new Shelf();

  /** The first agenda also orders the records. Each tick takes `haste` from a state's worth. */
  constructor(game: Game, tee: Tee, agendas: readonly Agenda[], guide: Guide, haste: number) {
    this.game = game;
    this.tee = tee;
    this.agendas = agendas;
    this.guide = guide;
    this.haste = haste;
    this.queues = agendas.map(() => new FlatQueue<Place>());
  }

  get bytes(): number {
    const { shelf, trail, states, places, records } = this;
    const objects =
      states.size * BYTES_PER_STATE + places.size * BYTES_PER_PLACE + records.length * BYTES_PER_RECORD;
    return shelf.bytes + trail.bytes + objects;
  }

  /** Keeps the game if it is new or worth more than its like. The caller then sets the leg. */
  offer(): Stored | null {
    const { game, tee } = this;
    const placeKey = placeKeyOf(game, tee);
    const key = stateKeyOf(placeKey, game, tee);
    let stored = this.states.get(key);
    const place = stored?.place ?? this.places.get(placeKey) ?? this.addPlace(placeKey);
    const worth = ((worthOf(tee, place.heading) - game.now * this.haste) * WORTH_SCALE) | 0;
    if (stored && worth < stored.worth + WORTH_MARGIN) return null;
    const isRecord = place.best !== null && worth > place.best.worth;
    if (!stored) {
      stored = { key, place, address: 0, leg: BEGINNING, parent: null, worth, tries: 0 };
      place.states.push(stored);
      this.states.set(key, stored);
    }
    stored.address = this.shelf.put(game);
    stored.worth = worth;
    stored.tries = 0;
    if (isRecord) this.records.push(stored, this.agendas[0].rankOf());
    if (isRecord || !place.best) place.best = stored;
    return stored;
  }

  /** Puts the game into the best record that still has tries left, if there is one. */
  restoreRecord(): Stored | null {
    for (let stored = this.records.peek(); stored; stored = this.records.peek()) {
      if (stored.place.best === stored && stored.tries < TRIES_FOR_A_RECORD) return this.restore(stored);
      this.records.pop();
    }
    return null;
  }

  /** Puts the game into a promising state of the place that an agenda tries next, or into one that led there. */
  restoreNext(agenda: number, random: Random, stepsBack: number): Stored {
    const queue = this.queues[agenda];
    const place = queue.pop() as Place;
    queue.push(place, (place.ranks[agenda] += this.agendas[agenda].costOfTry));
    const { states } = place;
    let chosen = (random.chance(CHANCE_OF_THE_BEST) && place.best) || states[random.below(states.length)];
    for (let round = 0; round < RIVALS_TO_COMPARE; round++) {
      const other = states[random.below(states.length)];
      if (promiseOf(other) > promiseOf(chosen)) chosen = other;
    }
    for (let step = 0; step < stepsBack && chosen.parent; step++) chosen = chosen.parent;
    return this.restore(chosen);
  }

  /** Keeps the spared states, a share of the others by chance and, if they are few, the best of each place. */
  thin(random: Random, spared: readonly Stored[]): void {
    const keepsBest = this.places.size * 6 < this.states.size;
    const kept: Stored[] = [];
    for (const stored of this.states.values())
      if (
        spared.includes(stored) ||
        (keepsBest && stored.place.best === stored) ||
        random.chance(SHARE_KEPT_BY_THINNING)
      )
        kept.push(stored);
    for (const place of this.places.values()) [place.states, place.best] = [[], null];
    for (const table of [this.states, this.places]) table.clear();
    for (const queue of [...this.queues, this.records]) {
      queue.clear();
      queue.shrink();
    }
    const [shelf, trail] = [new Shelf(), new Trail()];
    const copyLeg = this.trail.copierTo(trail);
    for (const stored of kept.sort((a, b) => a.address - b.address)) {
      const { place } = stored;
      this.shelf.take(stored.address, this.game);
      this.shelf.dropBefore(stored.address);
      stored.address = shelf.put(this.game);
      stored.leg = copyLeg(stored.leg);
      stored.parent = null;
      if (place.states.push(stored) === 1) this.enlist(place);
      if (!place.best || stored.worth > place.best.worth) place.best = stored;
      this.states.set(stored.key, stored);
    }
    this.shelf = shelf;
    this.trail = trail;
  }

  private restore(stored: Stored): Stored {
    stored.tries++;
    this.shelf.take(stored.address, this.game);
    return stored;
  }

  private addPlace(key: number): Place {
    const ranks = this.agendas.map(({ rankOf }) => rankOf());
    const place: Place = {
      key,
      heading: this.guide.outlookOf(this.tee).heading,
      ranks,
      states: [],
      best: null,
    };
    this.enlist(place);
    return place;
  }

  private enlist(place: Place): void {
    this.places.set(place.key, place);
    this.queues.forEach((queue, agenda) => queue.push(place, place.ranks[agenda]));
  }
}

const promiseOf = ({ worth, tries }: Stored): number => worth - tries * WORTH_SCALE;
