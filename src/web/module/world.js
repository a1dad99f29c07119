// The object that a page holds. texelsand.d.ts documents each member.
import { Answers } from './answers.js';
import { bodiesIn, bodyStruct, explosionStruct, jointsIn, jointStruct } from './bodies.js';
import { eitherSignal, unlessAborted } from './cancel.js';
import { captureStruct } from './capture.js';
import { colliderFields, hitIn, rayFields, readCollider } from './colliders.js';
import { startEngine, struct, text } from './engine.js';
import { badArgument, destroyed, finiteNumber, refuseOptions, unsignedNumber, wholeNumber } from './errors.js';
import { Orbit } from './orbit.js';
import { Player } from './player.js';
import { Pointer } from './pointer.js';
import { Recovery } from './recovery.js';
import { changeCamera, copyMatrices } from './sight.js';
import { loadWorld } from './sources.js';
import { Speaker } from './speaker.js';
import { Surface } from './surface.js';
import { colorNumber, coordinates, handleWords, Names, packingNumber, pointIn, shapeStruct } from './values.js';
import { Watchers } from './watchers.js';

/** @import { Argument, Engine } from './engine.js' */
/** @import { Rig } from './orbit.js' */
/** @import { Fields } from './records.js' */
/** @import { Look } from './surface.js' */
/** @import { Camera, createWorld as CreateWorld, Notices, Place, World, WorldOptions } from './texelsand.js' */
/** @typedef {Required<Pick<WorldOptions, 'pointer' | 'orbit' | 'sound' | 'playOffscreen' | 'checkpointEvery'>>} Settings */

const NOTICES = ['frame', 'contextlost', 'contextrestored', 'error'];

/** @typedef {(handle: number) => number} HandleCheck */
/** @type {HandleCheck} */
const aBody = (handle) => unsignedNumber('a body', handle);
/** @type {HandleCheck} */
const aJoint = (handle) => unsignedNumber('a joint', handle);
/** @type {HandleCheck} */
const aCollider = (handle) => unsignedNumber('a collider', handle);

/** @type {typeof CreateWorld} */
export async function createWorld(canvas, source, options = {}) {
  const { paused, pointer = true, orbit = true, sound = true, playOffscreen = false, ...rest } = options;
  const { checkpointEvery = 5, onWarning = console.warn, ...loadOptions } = rest;
  const settings = { pointer, orbit, sound, playOffscreen, checkpointEvery };
  const life = new AbortController();
  const signal = eitherSignal(options.signal, life.signal);
  try {
    const surface = new Surface(canvas, life.signal);
    const engine = await unlessAborted(signal, () => startEngine(surface.gl, onWarning));
    life.signal.addEventListener('abort', () => engine.destroy());
    const world = new CanvasWorld(canvas, surface, engine, life, settings);
    await world.load(source, loadOptions);
    signal.throwIfAborted();
    if (!paused) world.play();
    return world;
  } catch (error) {
    life.abort();
    throw error;
  }
}

/** @implements {World} */
class CanvasWorld {
  #surface;
  #engine;
  #life;
  #sound;
  #answers;
  #player;
  #orbit;
  #pointer;
  #recovery;
  #speaker;
  #watchers;
  /** @type {Map<string, Set<{ listener: (notice: any) => void }>>} */
  #listeners = new Map(NOTICES.map((kind) => [kind, new Set()]));
  /** @type {Names | null} */
  #knownNames = null;
  #desc = { width: 0, height: 0, depth: 0, rate: 0 };
  #steps = 0;
  #loadsBegun = 0;
  #loadInUse = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Surface} surface
   * @param {Engine} engine
   * @param {AbortController} life
   * @param {Settings} settings
   */
  constructor(canvas, surface, engine, life, { pointer, orbit, sound, playOffscreen, checkpointEvery }) {
    const { signal } = life;
    const fail = this.#fail.bind(this);
    this.canvas = canvas;
    this.#surface = surface;
    this.#engine = engine;
    this.#life = life;
    this.#sound = sound;
    this.#answers = new Answers(engine);
    const isHeld = () => !surface.inFront || (!playOffscreen && surface.scrolledAway);
    this.#player = new Player(engine, isHeld, (...frame) => this.#guard(() => this.#frame(...frame)), signal);
    const through = pointer !== 'direct';
    const changed = () => this.#changed();
    this.#orbit = orbit ? new Orbit(canvas, this.#rig(), signal) : null;
    this.#pointer = pointer ? new Pointer(canvas, engine, surface, this.#orbit, through, changed, signal) : null;
    this.#recovery = new Recovery(engine, checkpointEvery, fail, signal);
    this.#speaker = new Speaker(engine, signal);
    this.#watchers = new Watchers(engine, this.#answers, this.#speaker.ring.bind(this.#speaker), fail);
    canvas.addEventListener('webglcontextlost', (event) => this.#lose(event), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.#guard(() => this.#restore()), { signal });
  }

  get width() { return this.#desc.width; }
  get height() { return this.#desc.height; }
  get depth() { return this.#desc.depth; }
  get rate() { return this.#desc.rate; }
  get steps() { return this.#steps; }
  get materials() { return structuredClone(this.#names.materials); }
  get playing() { return this.#player.playing; }
  get lost() { return !this.#engine.ready && !this.#life.signal.aborted; }

  get speed() { return this.#player.speed; }
  set speed(speed) { this.#player.speed = speed; }
  get volume() { return this.#speaker.volume; }
  set volume(volume) { this.#speaker.volume = volume; }
  get view() { return this.#surface.look.view; }
  set view(view) {
    if (view) this.#need('2D', 'view', "; use 'camera'");
    this.#restyle({ view: view && Object.freeze({ ...view }) });
  }
  /** @returns {Camera} */
  get camera() {
    this.#need('3D', 'camera', "; use 'view'");
    return this.#surface.camera(this.#engine);
  }
  /** @param {Partial<Camera>} change */
  set camera(change) {
    this.#need('3D', 'camera', "; use 'view'");
    changeCamera(this.#engine, change);
    this.#changed();
  }
  get matrices() { return this.#surface.look.matrices; }
  set matrices(matrices) {
    if (matrices) this.#need('3D', 'matrices', "; use 'view'");
    this.#restyle({ matrices: matrices && copyMatrices(matrices) });
    this.#show();
  }
  get coloring() { return this.#surface.look.coloring; }
  set coloring(coloring) { this.#restyle({ coloring }); }
  get background() { return this.#surface.look.background; }
  set background(background) { this.#restyle({ background }); }

  /** @type {World['load']} */
  async load(source, { signal, ...options } = {}) {
    const turn = ++this.#loadsBegun;
    await loadWorld(this.#engine, source, options, eitherSignal(signal, this.#life.signal), (world) => {
      if (turn < this.#loadInUse) return void this.#engine.call('txs_world_destroy', world);
      this.#loadInUse = turn;
      this.#answers.settle();
      this.#adopt(world);
      this.checkpoint();
    });
  }

  save() { return this.#engine.snapshot(); }
  checkpoint() { this.#recovery.checkpoint(); }

  destroy() {
    this.#answers.settle();
    this.#life.abort(destroyed());
    this.pause();
  }

  play() { this.#player.playing = !this.#life.signal.aborted; }
  pause() { this.#player.playing = false; }

  step(steps = 1) {
    this.#change('txs_step', wholeNumber('steps', steps, 0));
    this.#steps += steps;
    this.#watchers.collect(() => this.#names);
  }

  draw() { this.#surface.draw(this.#engine, this.#player.lag); }

  /** @type {World['toWorld']} */
  toWorld(point) {
    this.#need('2D', 'toWorld', '; use toRay');
    return this.#surface.toWorld(this.#engine, point);
  }

  /** @type {World['toRay']} */
  toRay(point) {
    this.#need('3D', 'toRay', '; use toWorld');
    return this.#surface.toRay(this.#engine, point);
  }

  /** @type {World['toClient']} */
  toClient(point) { return this.#surface.toClient(this.#engine, point); }

  /** @type {World['paint']} */
  paint(shape, material, options = {}) {
    const kind = { material: this.#names.material(material), color: colorNumber(options.color) };
    const fields = { ...options, ...kind, packing: packingNumber(options.packing) };
    this.#change('txs_paint', shapeStruct(shape), struct('txs_paint_desc', fields));
  }

  /** @type {World['erase']} */
  erase(shape, { only, ...rest } = {}) {
    refuseOptions(rest);
    this.#change('txs_erase', shapeStruct(shape), only === undefined ? 0 : this.#names.material(only));
  }

  /** @type {World['push']} */
  push(shape, options) { this.#change('txs_push', shapeStruct(shape), struct('txs_push_desc', options)); }
  /** @type {World['addWall']} */
  addWall(shape) { this.#change('txs_add_wall', shapeStruct(shape)); }
  /** @type {World['eraseWalls']} */
  eraseWalls(shape) { this.#change('txs_erase_walls', shapeStruct(shape)); }

  /** @type {World['spawn']} */
  spawn(at, material, options = {}) {
    const place = pointIn(this.#engine, at);
    const kind = { material: this.#names.material(material), color: colorNumber(options.color) };
    return this.#make('txs_spawn', struct('txs_spawn_desc', { ...options, ...place, ...kind }));
  }

  /** @type {World['remove']} */
  remove(id) { this.#change('txs_remove', unsignedNumber('an ID', id)); }
  /** @type {World['setGravity']} */
  setGravity(x, y, z) { this.#change(this.#twin('txs_set_gravity'), ...this.#numbersOf({ x, y, z })); }

  /** @type {World['setHookValue']} */
  setHookValue(index, value) {
    this.#change('txs_set_hook_value', wholeNumber('index', index), wholeNumber('value', value));
  }

  /** @type {World['get']} */
  get(id) {
    const engine = this.#engine;
    return this.#names.particle(engine.read('txs_particle', 'txs_get', engine.world, unsignedNumber('an ID', id)));
  }

  /** @type {World['track']} */
  async track(ids) {
    const words = handleWords('an ID', ids, 'track needs an array of IDs');
    return this.#ask('txs_ask_ids', [words, words.length], (answer) => this.#particlesIn(answer));
  }

  /** @type {World['castRay']} */
  async castRay(from, to, options = {}) {
    const ray = struct('txs_ray_desc', rayFields(this.#engine, from, to, options, this.#names));
    return this.#ask('txs_ask_filtered_ray', [ray], (answer) => hitIn(this.#engine, answer, this.#particlesIn(answer)[0]));
  }

  /** @type {World['addCollider']} */
  addCollider(shape, options = {}) {
    const desc = struct('txs_collider_desc', colliderFields(options));
    const collider = this.#make('txs_collider_add', shapeStruct(shape));
    try {
      this.#change('txs_collider_set', collider, desc);
    } catch (error) {
      this.removeCollider(collider);
      throw error;
    }
    return collider;
  }

  /** @type {World['moveCollider']} */
  moveCollider(collider, to, steps = 0) {
    const move = this.#twin('txs_collider_move');
    this.#change(move, aCollider(collider), ...this.#numbersOf(to), wholeNumber('steps', steps, 0));
  }

  /** @type {World['turnCollider']} */
  turnCollider(collider, angle, steps = 0) {
    this.#change('txs_collider_turn', aCollider(collider), finiteNumber('angle', angle), wholeNumber('steps', steps, 0));
  }

  /** @type {World['setCollider']} */
  setCollider(collider, options) {
    const engine = this.#engine;
    const present = engine.read('txs_collider_desc', 'txs_collider_get', engine.world, aCollider(collider));
    this.#change('txs_collider_set', collider, struct('txs_collider_desc', { ...present, ...colliderFields(options) }));
  }

  /** @type {World['getCollider']} */
  getCollider(collider) { return readCollider(this.#engine, aCollider(collider)); }
  /** @type {World['removeCollider']} */
  removeCollider(collider) { this.#change('txs_collider_remove', aCollider(collider)); }

  /** @type {World['forceOn']} */
  async forceOn(collider) {
    return this.#ask('txs_ask_force', [aCollider(collider)], ({ force_x: x, force_y: y, torque }) => ({ x, y, torque }));
  }

  /** @type {World['addBody']} */
  addBody(shape, material, options = {}) {
    return this.#make('txs_body_add', shapeStruct(shape), bodyStruct(this.#names.material(material), options));
  }

  /** @type {World['removeBody']} */
  removeBody(body) { this.#change('txs_body_remove', aBody(body)); }

  /** @type {World['pushBody']} */
  pushBody(body, { vx = 0, vy = 0, ...rest } = {}) {
    refuseOptions(rest);
    this.#change('txs_body_push', aBody(body), finiteNumber('vx', vx), finiteNumber('vy', vy));
  }

  /** @type {World['twistBody']} */
  twistBody(body, spin) { this.#change('txs_body_twist', aBody(body), finiteNumber('spin', spin)); }
  /** @type {World['findBody']} */
  findBody(name) { return this.#engine.call('txs_body_find', this.#engine.world, text(name)) || null; }

  get bodies() {
    const engine = this.#engine;
    const length = engine.call('txs_body_count', engine.world);
    return Array.from({ length }, (_, index) => engine.call('txs_body_at', engine.world, index));
  }

  /**
   * @param {ArrayLike<number>} [bodies]
   * @returns {Promise<any[]>} World declares which of them may be null.
   */
  async trackBodies(bodies) {
    const words = bodies === undefined ? null : handleWords('a body', bodies, 'trackBodies needs an array of bodies');
    return this.#ask('txs_ask_bodies', [words ?? 0, words?.length ?? 0], (answer) => bodiesIn(this.#engine, answer));
  }

  /** @type {World['addJoint']} */
  addJoint(body, at, options = {}) { return this.#make('txs_joint_add', jointStruct(aBody(body), at, options)); }
  /** @type {World['moveJoint']} */
  moveJoint(joint, to) { this.#change('txs_joint_move', aJoint(joint), ...coordinates(to)); }
  /** @type {World['setJointSpin']} */
  setJointSpin(joint, spin) { this.#change('txs_joint_set_spin', aJoint(joint), finiteNumber('spin', spin)); }
  /** @type {World['removeJoint']} */
  removeJoint(joint) { this.#change('txs_joint_remove', aJoint(joint)); }
  /** @type {World['trackJoints']} */
  async trackJoints() { return this.#ask('txs_ask_joints', [], (answer) => jointsIn(this.#engine, answer)); }

  /** @type {World['explode']} */
  explode(at, options = {}) { this.#change('txs_explode', explosionStruct(at, options)); }
  get collapse() { return this.#engine.call('txs_get_collapse', this.#engine.world) !== 0; }
  set collapse(collapse) { this.#change('txs_set_collapse', collapse ? 1 : 0); }

  /** @type {World['setCapture']} */
  setCapture(capture) {
    this.#need('3D', 'setCapture');
    this.#change('txs_set_capture', capture === null ? 0 : captureStruct(capture, this.#names));
  }

  mend() {
    if (!this.#engine.call('txs_get_capture', this.#engine.world, 0)) throw badArgument('this world has no capture');
    this.#change('txs_set_capture', struct('txs_capture_desc'));
  }

  /** @type {World['addShock']} */
  addShock(at, options = {}) {
    this.#change('txs_add_shock', struct('txs_shock_desc', { ...options, ...pointIn(this.#engine, at) }));
  }

  get standingPoints() { return this.#engine.call('txs_standing_points', this.#engine.world); }
  get collisions() { return !this.#readDesc().no_collisions; }
  set collisions(collisions) { this.#change('txs_set_collisions', collisions ? 1 : 0); }

  stats() { return this.#names.stats(this.#engine.read('txs_stats', 'txs_get_stats', this.#engine.world)); }
  /** @type {World['watch']} */
  watch(filter, listener) { return this.#watchers.add(filter, listener, this.#names); }

  /** @type {World['on']} */
  on(kind, listener) {
    const listeners = this.#listeners.get(kind);
    if (!listeners) throw badArgument(`a world tells of ${NOTICES.join(', ')}, but not '${kind}'`);
    if (typeof listener !== 'function') throw badArgument('on needs a kind and a listener');
    const entry = { listener };
    listeners.add(entry);
    return () => void listeners.delete(entry);
  }

  get #names() { return (this.#knownNames ??= new Names(this.#engine)); }
  #readDesc() { return this.#engine.read('txs_world_desc', 'txs_world_get_desc', this.#engine.world); }

  /**
   * @param {'2D' | '3D'} kind
   * @param {string} member
   */
  #need(kind, member, advice = '') {
    const own = this.#engine.hasVoxels ? '3D' : '2D';
    if (own !== kind) throw badArgument(`${member} is for a ${kind} world, and this one is ${own}${advice}`);
  }

  /** @param {string} name A C function that takes bare coordinates. */
  #twin(name) { return this.#engine.hasVoxels ? `${name}_3d` : name; }
  /** @param {Place} point */
  #numbersOf(point) { return Object.values(pointIn(this.#engine, point)); }

  get #orbits() { return this.#orbit !== null && this.#engine.hasVoxels && !this.matrices; }

  /** @returns {Rig} */
  #rig() {
    return {
      camera: () => (this.#orbits && this.#engine.ready && this.#surface.inFront ? this.camera : null),
      move: (change) => (this.camera = change),
      reach: () => Math.hypot(this.width, this.height, this.depth),
      sceneDrags: () => this.#pointer?.drags ?? false,
    };
  }

  #show() { this.#surface.show(this.#orbits || (this.#pointer?.wanted ?? false), () => this.#player.requestFrame()); }

  /**
   * @param {string} name A C function that takes the world first.
   * @param {Argument[]} values
   */
  #change(name, ...values) {
    this.#engine.run(name, this.#engine.world, ...values);
    this.#changed();
  }

  /**
   * The same, for one whose last parameter receives a handle.
   * @param {string} name
   * @param {Argument[]} values
   */
  #make(name, ...values) {
    const handle = new Uint32Array(1);
    this.#change(name, ...values, handle);
    return handle[0];
  }

  /**
   * @template Result
   * @param {string} name A C function that takes the world first, and gives a query.
   * @param {Argument[]} values
   * @param {(answer: Fields) => Result} read
   * @returns {Promise<Result>}
   */
  #ask(name, values, read) {
    const engine = this.#engine;
    // A call overwrites a struct's fields, and after a lost context the question is asked again.
    const copies = () => values.map((value) => (typeof value === 'object' && 'type' in value ? { ...value } : value));
    return new Promise((resolve, fail) => {
      const ask = () => engine.make(name, engine.world, ...copies());
      this.#answers.ask({ ask, take: (answer) => resolve(read(answer)), fail });
    });
  }

  /** @param {Fields} answer */
  #particlesIn({ particles, particle_count: count }) {
    const found = this.#engine.records.unpack('txs_particle', particles, count);
    return found.map((particle) => this.#names.particle(particle));
  }

  #changed() {
    this.#recovery.noteChange();
    this.#player.requestFrame();
  }

  /** @param {Partial<Look>} change */
  #restyle(change) {
    this.#surface.restyle(this.#engine, change);
    this.#player.requestFrame();
  }

  /** @param {number} world */
  #adopt(world) {
    const engine = this.#engine;
    engine.replaceWorld(world);
    const { width, height, depth, rate } = engine.read('txs_world_desc', 'txs_world_get_desc', world);
    this.#desc = { width, height, depth, rate };
    this.#steps = engine.call('txs_web_step_count', world);
    this.#knownNames = new Names(engine);
    this.#watchers.adopt(this.#names);
    this.#pointer?.adopt();
    this.#speaker.wanted = this.#sound && this.#watchers.hasChime;
    this.#show();
  }

  /**
   * @param {number} steps
   * @param {number} seconds
   * @param {boolean} running
   */
  #frame(steps, seconds, running) {
    this.#pointer?.point();
    if (steps > 0) this.step(steps);
    if (running) this.#tell('frame', { steps, seconds });
    if (this.#engine.ready) this.draw();
  }

  /** @param {Event} event */
  #lose(event) {
    event.preventDefault(); // or the browser would never restore it
    this.#engine.release();
    this.#tell('contextlost', {});
  }

  #restore() {
    if (this.#loadInUse === 0) return;
    this.#adopt(this.#recovery.restore());
    this.#answers.askAgain();
    this.#tell('contextrestored', { steps: this.#steps });
  }

  /** @param {() => void} work What the page did not call, and so cannot catch. */
  #guard(work) {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#surface.gl.isContextLost()) return;
    this.pause();
    if (this.#listeners.get('error')?.size) this.#tell('error', { error });
    else reportError(error);
  }

  /**
   * @template {keyof Notices} Kind
   * @param {Kind} kind
   * @param {Notices[Kind]} notice
   */
  #tell(kind, notice) {
    for (const { listener } of [...(this.#listeners.get(kind) ?? [])]) {
      try {
        listener(notice);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
