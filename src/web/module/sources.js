// Loads a world from a name, a URL or bytes, with the files that its scene names.
import { unlessAborted } from './cancel.js';
import { download } from './download.js';
import { bytesOf, struct, text } from './engine.js';
import { badArgument, refuseOptions, TexelsandError } from './errors.js';

/** @import { Engine } from './engine.js' */
/** @import { FileSource, LoadOptions, Source } from './texelsand.js' */
/** @typedef {{ name: string, bytes: Uint8Array, url?: string, origin?: string }} ReadFile */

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
 * @param {AbortSignal} signal
 * @returns {Promise<ReadFile>}
 */
async function readFile(source, name, signal) {
  if (typeof source === 'string' || source instanceof URL) {
    const { bytes, url, origin } = await download(source, 'input', signal);
    // A blob: or data: URL has no name, and nothing lies beside it.
    return /^(blob|data):|^$/.test(url) ? { name, bytes } : { name: nameInUrl(url) || name, bytes, url, origin };
  }
  if (source instanceof Blob) {
    if (source instanceof File) name = source.name;
    const buffer = await source.arrayBuffer().catch((error) => {
      throw new TexelsandError('input', `cannot read ${name}: ${error.message}`);
    });
    return { name, bytes: new Uint8Array(buffer) };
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
 * The library knows files by name alone. Its message leads from the scene to the file at fault, so
 * the one whose name ends last is given its address.
 * @param {TexelsandError} error
 * @param {ReadFile[]} files
 */
function withOrigin(error, files) {
  const { code, message } = error;
  /** @param {ReadFile} file */
  const end = ({ name }) => message.lastIndexOf(`${name}:`) + name.length;
  const [file] = files
    .filter(({ name }) => message.includes(`${name}:`))
    .sort((one, other) => end(other) - end(one) || other.name.length - one.name.length);
  return file?.origin ? new TexelsandError(code, `${message.trimEnd()} (${file.name} is from ${file.origin})`) : error;
}

/** @param {LoadOptions['rate']} rate */
function rateFields(rate) {
  if (rate === 'auto') return { auto_rate: 1n };
  if (rate === undefined || (typeof rate === 'number' && rate > 0)) return { rate };
  throw badArgument(`rate must be 'auto' or a number above 0, not ${rate}`);
}

/**
 * The library cannot wait for a file, so each one that it misses is fetched for another try.
 * @param {Engine} engine
 * @param {Source} source
 * @param {Omit<LoadOptions, 'signal'>} options
 * @param {AbortSignal} signal
 * @param {(world: number) => void} take Is given the new txs_world as soon as it is made.
 */
export async function loadWorld(engine, source, options, signal, take) {
  const { width, height, depth, rate, seed, picture, mask, files = {}, ...rest } = options;
  refuseOptions(rest);
  /** @type {(file: FileSource, name: string) => Promise<ReadFile>} */
  const read = (file, name) => unlessAborted(signal, () => readFile(file, name, signal));
  const builtIn = typeof source === 'string' && !/[./:]/.test(source);
  const scene = builtIn ? null : await read(source, 'source');
  const offered = new Map(Object.entries(files).map(([path, file]) => [plainPath(path), file]));
  /** @type {Map<string, ReadFile>} By the name that the library knows. */
  const fetched = new Map();
  /** @type {Record<string, unknown>} */
  const fields = { width, height, depth, seed, override_seed: seed !== undefined, ...rateFields(rate) };
  for (const [role, given] of Object.entries({ picture, mask })) {
    if (given === undefined) continue;
    const file = await read(given, role);
    const name = file.name === role ? `(${role})` : `${file.name} (${role})`;
    fetched.set(name, { ...file, name });
    fields[role] = text(name);
  }

  const make = () => {
    const desc = struct('txs_load_options', fields);
    if (!scene) return engine.make('txs_world_load', engine.device, text(String(source)), desc);
    const { name, bytes } = scene;
    return engine.make('txs_world_load_memory', engine.device, text(name), bytes, bytes.length, desc);
  };
  for (;;) {
    signal.throwIfAborted();
    let missed = '';
    const warned = engine.warnings.length;
    engine.findFile = (path) => {
      if (!fetched.has(path)) missed = path;
      return fetched.get(path)?.bytes;
    };
    try {
      return take(make());
    } catch (error) {
      if (!(error instanceof TexelsandError)) throw error;
      if (!missed) throw withOrigin(error, [...(scene ? [scene] : []), ...fetched.values()]);
      engine.warnings.length = warned; // the next try gives them again
      const given = offered.get(plainPath(missed)) ?? (scene?.url && urlBeside(missed, scene.url));
      if (!given) throw new TexelsandError('input', `${error.message}; give it in the option 'files'`);
      const file = await read(given, `file ${missed}`).catch((cause) => {
        signal.throwIfAborted();
        throw new TexelsandError(cause.code ?? 'input', `${error.message} (${cause.message})`);
      });
      fetched.set(missed, { ...file, name: missed });
    }
  }
}
