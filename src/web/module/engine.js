// One copy of the C library, with its own memory, bound to one WebGL2 context and one world.
import start from './compiled.js';
import { download } from './download.js';
import { destroyed, TexelsandError } from './errors.js';
import { Records } from './records.js';

/** @import { Compiled } from './compiled.js' */
/** @import { Fields } from './records.js' */
/** @import { ErrorCode } from './texelsand.js' */

/** @typedef {{ type: string, fields: Fields }} Struct A call updates its fields. */
/** @typedef {number | Struct | Uint8Array | Uint32Array | Float32Array | Float64Array} Argument */

const OK = 0;
const NOT_READY = 1;
const FIRST_ERROR = 2;
/** @type {ErrorCode[]} In the order of txs_result. */
const ERROR_CODES = [
  'argument', 'handle', 'limit', 'full', 'input', 'output', 'shader', 'unavailable', 'memory',
  'device',
];

/** @type {(type: string, fields?: Fields) => Struct} */
export const struct = (type, fields = {}) => ({ type, fields });
/** @param {string} string */
export const text = (string) => new TextEncoder().encode(`${string}\0`);
/** @param {ArrayBufferView} view */
export const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** @type {Promise<WebAssembly.Module> | undefined} */
let code;

async function fetchCode() {
  const { bytes, origin } = await download(new URL('./compiled.wasm', import.meta.url), 'unavailable');
  return WebAssembly.compile(bytes).catch((error) => {
    throw new TexelsandError('unavailable', `cannot load ${origin}: ${error}`);
  });
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {(message: string) => void} warn
 */
export async function startEngine(gl, warn) {
  code ??= fetchCode().catch((error) => {
    code = undefined;
    throw error;
  });
  const module = await code;
  /** @type {Compiled} */
  const compiled = await new Promise((resolve, reject) => {
    start({
      instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done, reject),
      warn: (message) => {
        const { warnings } = engine;
        warnings.push(compiled.UTF8ToString(message));
        // Later, so that the page's code never runs inside the library's.
        queueMicrotask(() => warnings.splice(0, 1).forEach((next) => warn(next)));
      },
      findFile: (path) => engine.findFile(compiled.UTF8ToString(path)),
    }).then(resolve, reject);
  });
  /** @type {Engine} */
  const engine = new Engine(compiled, gl);
  return engine;
}

export class Engine {
  #compiled;
  #gl;
  #device = 0;
  #world = 0;
  #destroyed = false;
  /** @type {(path: string) => Uint8Array | undefined} Answers the library's fopen. */
  findFile = () => undefined;
  /** @type {string[]} Those that the page has yet to be told. */
  warnings = [];
  /** Whether the world is 3D. */
  hasVoxels = false;

  /**
   * @param {Compiled} compiled
   * @param {WebGL2RenderingContext} gl
   */
  constructor(compiled, gl) {
    this.#compiled = compiled;
    this.#gl = gl;
    this.records = new Records(compiled);
    compiled.GL.makeContextCurrent(compiled.GL.registerContext(gl, { majorVersion: 2 }));
  }

  /** Whether there is a world to work on. */
  get ready() {
    return this.#world !== 0 && !this.#gl.isContextLost();
  }

  get world() {
    this.#checkUsable(this.ready);
    return this.#world;
  }

  get device() {
    this.#checkUsable(!this.#gl.isContextLost());
    this.#device ||= this.make('txs_web_device_create');
    return this.#device;
  }

  /** @param {boolean} usable */
  #checkUsable(usable) {
    if (this.#destroyed) throw destroyed();
    if (!usable) throw new TexelsandError('device', 'the WebGL context was lost');
  }

  /** @param {number} world */
  replaceWorld(world) {
    this.call('txs_world_destroy', this.#world);
    this.#world = world;
    if (world) this.hasVoxels = this.read('txs_world_desc', 'txs_world_get_desc', world).depth > 0;
  }

  /** Lets go of all that is on the GPU. */
  release() {
    this.replaceWorld(0);
    this.call('txs_device_destroy', this.#device);
    this.#device = 0;
  }

  destroy() {
    this.release();
    this.#destroyed = true;
  }

  /**
   * Calls a C function. Structs and arrays go by pointer, and all but bytes are read back.
   * @param {string} name
   * @param {Argument[]} values
   */
  call(name, ...values) {
    const compiled = this.#compiled;
    /** @type {number[]} */
    const borrowed = [];
    /** @param {ArrayBufferView} view */
    const place = (view) => {
      const address = compiled._malloc(view.byteLength || 1);
      if (!address) throw new TexelsandError('memory', 'out of memory');
      borrowed.push(address);
      compiled.HEAPU8.set(bytesOf(view), address);
      return address;
    };
    try {
      const words = values.map((value) => {
        if (typeof value === 'number') return value;
        return place('type' in value ? this.records.pack(value.type, value.fields, place) : value);
      });
      const result = compiled[`_${name}`](...words);
      values.forEach((value, index) => this.#readBack(value, words[index]));
      return result;
    } finally {
      for (const address of borrowed) compiled._free(address);
    }
  }

  /**
   * @param {Argument} value
   * @param {number} address
   */
  #readBack(value, address) {
    if (typeof value === 'number' || value instanceof Uint8Array) return;
    if ('type' in value) value.fields = this.records.unpack(value.type, address, 1)[0];
    else bytesOf(value).set(this.#compiled.HEAPU8.subarray(address, address + value.byteLength));
  }

  /**
   * Calls one that returns a txs_result, and throws its failure. False if it is not ready.
   * @param {string} name
   * @param {Argument[]} values
   */
  run(name, ...values) {
    const result = this.call(name, ...values);
    if (result === OK || result === NOT_READY) return result === OK;
    const message = this.textAt(this.call('txs_error_message'));
    throw new TexelsandError(ERROR_CODES[result - FIRST_ERROR], message);
  }

  /**
   * Runs one whose last parameter receives a handle or pointer, and returns that.
   * @param {string} name
   * @param {Argument[]} values
   */
  make(name, ...values) {
    const made = new Uint32Array(1);
    this.run(name, ...values, made);
    return made[0];
  }

  /**
   * Runs one whose last parameter receives a struct, and returns its fields.
   * @param {string} type
   * @param {string} name
   * @param {Argument[]} values
   */
  read(type, name, ...values) {
    const filled = struct(type);
    this.run(name, ...values, filled);
    return filled.fields;
  }

  /** @param {number} address */
  textAt(address) {
    return this.#compiled.UTF8ToString(address);
  }

  snapshot() {
    const [address, size] = [new Uint32Array(1), new Uint32Array(1)];
    this.run('txs_world_save_memory', this.world, address, size);
    const bytes = this.#compiled.HEAPU8.slice(address[0], address[0] + size[0]);
    this.call('txs_free', address[0]);
    return bytes;
  }
}
