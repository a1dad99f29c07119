// Shares the library's one event stream among any number of listeners, and the scene's chime.
import { struct } from './engine.js';
import { badArgument, finiteNumber, refuseOptions, wholeNumber } from './errors.js';

/** @import { Answers } from './answers.js' */
/** @import { Engine } from './engine.js' */
/** @import { Fields } from './records.js' */
/** @import { EventFilter, ParticleEvent } from './texelsand.js' */
/** @import { Names } from './values.js' */
/** @typedef {(events: ParticleEvent[], dropped: number) => void} Listener */
/** @typedef {{ actions?: number[], materials?: number[], leastSpeed: number, capacity: number }} Sieve */
/** @typedef {{ filter: EventFilter, sieve: Sieve, listener: Listener, since: number }} Watcher */

const IMPACT = 1;
const COLLIDER = 2;
const DEFAULT_CAPACITY = 4096;

/** @type {(filter: EventFilter, names: Names) => Sieve} */
const sieveOf = ({ actions, materials, leastSpeed = 0, capacity }, names) => ({
  actions: actions?.map((name) => names.findAction(name)).filter(Boolean),
  materials: materials?.map((name) => names.findMaterial(name)).filter(Boolean),
  leastSpeed,
  capacity: capacity || DEFAULT_CAPACITY,
});

/** @type {(event: Fields, sieve: Sieve) => boolean} */
const passes = ({ action, material, speed }, { actions, materials, leastSpeed }) =>
  (actions?.includes(action) ?? true) &&
  (materials?.includes(material) ?? true) &&
  (speed >= leastSpeed || (action !== IMPACT && action !== COLLIDER));

/**
 * A txs_event_filter that lets through whatever one of these does.
 * @param {Sieve[]} sieves
 */
function unite(sieves) {
  /** @param {'actions' | 'materials'} list */
  const all = (list) => (sieves.every((one) => one[list]) ? sieves.flatMap((one) => one[list] ?? []) : []);
  const materials = new Uint32Array(all('materials'));
  return struct('txs_event_filter', {
    actions: all('actions').reduce((bits, action) => bits | (1n << BigInt(action)), 0n),
    materials,
    material_count: materials.length,
    least_speed: Math.min(...sieves.map((one) => one.leastSpeed)),
    capacity: Math.max(...sieves.map((one) => one.capacity)),
  });
}

export class Watchers {
  #engine;
  #answers;
  #ring;
  #fail;
  /** @type {Set<Watcher>} */
  #watchers = new Set();
  /** @type {Sieve | null} */
  #chime = null;
  #asking = false;
  #unasked = false;

  /**
   * @param {Engine} engine
   * @param {Answers} answers
   * @param {(events: number, count: number) => void} ring
   * @param {(error: unknown) => void} fail
   */
  constructor(engine, answers, ring, fail) {
    this.#engine = engine;
    this.#answers = answers;
    this.#ring = ring;
    this.#fail = fail;
  }

  /**
   * Carries the listeners over to a new world. A name that it lacks matches nothing.
   * @param {Names} names
   */
  adopt(names) {
    const chime = struct('txs_chime_desc');
    const rings = this.#engine.call('txs_get_chime', this.#engine.world, chime);
    const { only, least_speed: leastSpeed } = chime.fields;
    const materials = only ? [only] : undefined;
    this.#chime = rings ? { actions: [COLLIDER], materials, leastSpeed, capacity: 1023 } : null;
    for (const watcher of this.#watchers)
      Object.assign(watcher, { sieve: sieveOf(watcher.filter, names), since: 0 });
    this.#apply(this.#watchers);
  }

  get #isHeard() {
    return this.#watchers.size > 0 || this.hasChime;
  }

  get hasChime() {
    return this.#chime !== null;
  }

  /**
   * @param {EventFilter} given
   * @param {Listener} listener
   * @param {Names} names
   */
  add(given, listener, names) {
    const { actions, materials, leastSpeed = 0, capacity = 0, ...rest } = given;
    refuseOptions(rest);
    if (typeof listener !== 'function') throw badArgument('watch needs a filter and a listener');
    if (![actions, materials].every((list) => list === undefined || Array.isArray(list)))
      throw badArgument('actions and materials must be arrays of names');
    if (finiteNumber('leastSpeed', leastSpeed) < 0) throw badArgument('leastSpeed cannot be negative');
    wholeNumber('capacity', capacity, 0);
    actions?.forEach((name) => names.action(name));
    materials?.forEach((name) => names.material(name));

    const filter = structuredClone({ actions, materials, leastSpeed, capacity });
    const since = this.#engine.call('txs_web_step_count', this.#engine.world);
    const watcher = { filter, sieve: sieveOf(filter, names), listener, since };
    this.#apply([...this.#watchers, watcher]);
    this.#watchers.add(watcher);
    return () => {
      if (this.#watchers.delete(watcher) && this.#engine.ready) this.#apply(this.#watchers);
    };
  }

  /** @param {Iterable<Watcher>} watchers */
  #apply(watchers) {
    const sieves = [...watchers].map((watcher) => watcher.sieve);
    if (this.#chime) sieves.push(this.#chime);
    this.#engine.run('txs_watch', this.#engine.world, sieves.length > 0 ? unite(sieves) : 0);
  }

  /**
   * Call it after steps. One question at a time serves however many steps are taken meanwhile.
   * @param {() => Names} names
   */
  collect(names) {
    if (!this.#isHeard) return;
    this.#unasked = true;
    if (this.#asking) return;
    const engine = this.#engine;
    this.#answers.ask({
      ask: () => engine.make('txs_ask_events', engine.world),
      take: (answer) => {
        this.#asking = false;
        this.#deliver(answer, names());
        if (this.#unasked) this.collect(names);
      },
      fail: (error) => {
        this.#asking = false;
        if (this.#isHeard) this.#fail(error);
      },
    });
    this.#asking = true;
    this.#unasked = false;
  }

  /**
   * @param {Fields} answer
   * @param {Names} names
   */
  #deliver({ events: address, event_count: count, events_dropped: dropped }, names) {
    if (this.#chime) this.#ring(address, count);
    if (this.#watchers.size === 0) return;
    const events = this.#engine.records.unpack('txs_event', address, count);
    for (const watcher of this.#watchers) {
      const own = events.filter((event) => event.step > watcher.since && passes(event, watcher.sieve));
      if (own.length === 0 && !dropped) continue;
      const named = own.map((event) => names.event(event));
      // Later, so that a listener may do anything to the world.
      queueMicrotask(() => this.#watchers.has(watcher) && watcher.listener(named, Number(dropped)));
    }
  }
}
