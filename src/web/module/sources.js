// Loads a world from a name, a URL or bytes, with the files that its scene names.
import { bytesOf, struct, text } from './engine.js';
import { badArgument, refuseOptions, TexelsandError } from './errors.js';

/** @import { Engine } from './engine.js' */
/** @import { FileSource, LoadOptions, Source } from './texelsand.js' */
/** @typedef {{ name: string, bytes: Uint8Array, url?: string }} ReadFile */

/** @param {string | URL} address */
async function download(address) {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return { bytes: new Uint8Array(await response.arrayBuffer()), url: response.url };
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new TexelsandError('input', `cannot fetch ${String(address).slice(0, 200)}: ${cause}`);
  }
}

/** @param {string} url */
function nameInUrl(url) {
  const name = new URL(url).pathname.replace(/.*\//, '');
  try {
    return decodeURIComponent(name).replaceAll('/', '%2F');
  } catch {
    return name;
  }
}

/**
 * @param {FileSource} source
 * @param {string} name For messages, if it has none of its own.
 * @returns {Promise<ReadFile>}
 */
async function readFile(source, name) {
  if (typeof source === 'string' || source instanceof URL) {
    const { bytes, url } = await download(source);
    // A blob: or data: URL has no name, and nothing lies beside it.
    return /^(blob|data):|^$/.test(url) ? { name, bytes } : { name: nameInUrl(url) || name, bytes, url };
  }
  if (source instanceof Blob) {
    const bytes = new Uint8Array(await source.arrayBuffer());
    return { name: source instanceof File ? source.name : name, bytes };
  }
  if (source instanceof ArrayBuffer) return { name, bytes: new Uint8Array(source).slice() };
  if (ArrayBuffer.isView(source)) return { name, bytes: bytesOf(source).slice() };
  throw badArgument(`the ${name} must be a URL, a Blob or bytes, not ${source}`);
}

/**
 * A path stays a path: whatever it holds, it leads to the scene's own server.
 * @param {string} path
 * @param {string} sceneUrl
 */
function urlBeside(path, sceneUrl) {
  const escaped = path.split('/').map(encodeURIComponent).join('/');
  return new URL(escaped.replace(/^\/+/, '/'), sceneUrl);
}

/** @param {string} path */
const plainPath = (path) => path.replaceAll('\\', '/').replace(/^(\.\/)+/, '');

/**
 * The library cannot wait for a file, so each one that it misses is fetched for another try.
 * @param {Engine} engine
 * @param {Source} source
 * @param {LoadOptions} options
 * @param {(world: number) => void} take Is given the new txs_world as soon as it is made.
 */
export async function loadWorld(engine, source, options, take) {
  const { width, height, seed, picture, mask, files = {}, ...rest } = options;
  refuseOptions(rest);
  const builtIn = typeof source === 'string' && !/[./:]/.test(source);
  const scene = builtIn ? null : await readFile(source, 'source');
  const offered = new Map(Object.entries(files).map(([path, file]) => [plainPath(path), file]));
  /** @type {Map<string, Uint8Array>} */
  const fetched = new Map();
  /** @type {Record<string, unknown>} */
  const fields = { width, height, seed, override_seed: seed !== undefined };
  for (const [role, given] of Object.entries({ picture, mask })) {
    if (given === undefined) continue;
    const { name, bytes } = await readFile(given, role);
    const path = name === role ? `(${role})` : `${name} (${role})`;
    fetched.set(path, bytes);
    fields[role] = text(path);
  }

  const make = () => {
    const desc = struct('txs_load_options', fields);
    if (!scene) return engine.make('txs_world_load', engine.device, text(String(source)), desc);
    const { name, bytes } = scene;
    return engine.make('txs_world_load_memory', engine.device, text(name), bytes, bytes.length, desc);
  };
  for (;;) {
    let missed = '';
    engine.findFile = (path) => {
      if (!fetched.has(path)) missed = path;
      return fetched.get(path);
    };
    try {
      return take(make());
    } catch (error) {
      if (!missed || !(error instanceof TexelsandError)) throw error;
      const file = offered.get(plainPath(missed)) ?? (scene?.url && urlBeside(missed, scene.url));
      if (!file) throw new TexelsandError('input', `${error.message}; give it in the option 'files'`);
      const { bytes } = await readFile(file, `file ${missed}`).catch((cause) => {
        throw new TexelsandError(cause.code ?? 'input', `${error.message} (${cause.message})`);
      });
      fetched.set(missed, bytes);
    }
  }
}
