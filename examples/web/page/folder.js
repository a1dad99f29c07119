// A program's folder of saves or scores, mirrored in IndexedDB so that it outlasts the page.
//
// Emscripten's own IDBFS would do, but for deleting whatever another tab has saved meanwhile.

/** @typedef {import('./program.js').FileSystem} FileSystem */
/** @typedef {{name: string, bytes: Uint8Array, modified: number}} Kept */

const STORE = 'files';

/** A tab's own files, which other tabs must not take for theirs. @param {string} name */
const isCheckpoint = (name) => name.startsWith('.');

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Folder {
  /** @type {Map<string, Kept>} */
  #files = new Map();
  /** How each file looked when it was last read from the program. @type {Map<string, string>} */
  #stamps = new Map();
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {FileSystem | null} */
  #system = null;
  #name;
  #scope;
  #tabs;
  #onFailure;
  /** Told of each file that this tab's program writes. @type {(name: string) => void} */
  onWrite = () => {};

  /**
   * @param {string} name
   * @param {string | null | undefined} scope Pages of different scopes share all but checkpoints.
   * @param {(cause: unknown) => void} onFailure
   */
  constructor(name, scope, onFailure) {
    this.#name = name;
    this.#scope = scope;
    this.#onFailure = onFailure;
    this.#tabs = new BroadcastChannel(`texelsand-${name}`);
    this.#tabs.onmessage = ({ data }) => this.#adopt(data);
  }

  /** After a failure the files last as long as the page. */
  async load() {
    try {
      const opening = indexedDB.open(`texelsand-${this.#name}`);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'name' });
      this.#database = await resultOf(opening);
      const all = this.#database.transaction(STORE).objectStore(STORE).getAll();
      for (const file of await resultOf(all)) {
        const [name] = file.name.split('/');
        if (this.#keyOf(name) === file.name) this.#adopt({ ...file, name });
      }
    } catch (cause) {
      this.#onFailure(cause);
    }
  }

  /** @param {string} name */
  pathOf(name) {
    return `/${this.#name}/${name}`;
  }

  /** @param {string} name */
  has(name) {
    return this.#files.has(name);
  }

  /** Only between runs, as is `remove`. @param {string} from @param {string} to */
  rename(from, to) {
    const file = this.#files.get(from);
    if (!file) return;
    this.#keep({ ...file, name: to });
    this.remove(from);
  }

  /** @param {string} name */
  remove(name) {
    this.#files.delete(name);
    this.#stamps.delete(name);
    this.#change((store) => store.delete(this.#keyOf(name)));
  }

  /** Gives the files to a program that is about to start. @param {FileSystem} system */
  mount(system) {
    this.#system = system;
    system.mkdirTree(this.pathOf(''));
    for (const file of this.#files.values()) this.#adopt(file);
  }

  /** Only while a program runs. @param {string} name @param {Uint8Array} bytes */
  write(name, bytes) {
    this.#system?.writeFile(this.pathOf(name), bytes);
  }

  /** Has the next `collect` store this tab's checkpoints again, over any from another tab. */
  reclaimCheckpoints() {
    for (const name of this.#stamps.keys()) if (isCheckpoint(name)) this.#stamps.delete(name);
  }

  /** Keeps whatever the program has changed. */
  collect() {
    const system = this.#system;
    if (!system) return;
    const names = system.readdir(this.pathOf('')).filter((name) => name !== '.' && name !== '..');
    for (const name of names) {
      const stamp = this.#stamp(system, name);
      if (stamp === this.#stamps.get(name)) continue;
      this.#stamps.set(name, stamp);
      this.#keep({ name, bytes: system.readFile(this.pathOf(name)), modified: Date.now() });
      this.onWrite(name);
    }
    for (const name of this.#files.keys()) if (!names.includes(name)) this.remove(name);
  }

  /** @param {string} name */
  #keyOf(name) {
    return this.#scope && isCheckpoint(name) ? `${name}/${this.#scope}` : name;
  }

  /** @param {FileSystem} system @param {string} name */
  #stamp(system, name) {
    const { ino, size, mtime } = system.stat(this.pathOf(name));
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  /** @param {Kept} file */
  #adopt(file) {
    this.#files.set(file.name, file);
    if (!this.#system) return;
    this.#system.writeFile(this.pathOf(file.name), file.bytes);
    this.#system.utime(this.pathOf(file.name), file.modified, file.modified);
    this.#stamps.set(file.name, this.#stamp(this.#system, file.name));
  }

  /** @param {Kept} file */
  #keep(file) {
    this.#files.set(file.name, file);
    this.#change((store) => store.put({ ...file, name: this.#keyOf(file.name) }));
    if (!isCheckpoint(file.name)) this.#tabs.postMessage(file);
  }

  /** @param {(store: IDBObjectStore) => void} change */
  #change(change) {
    try {
      const transaction = this.#database?.transaction(STORE, 'readwrite');
      if (!transaction) return;
      transaction.onabort = () => this.#onFailure(transaction.error);
      change(transaction.objectStore(STORE));
      transaction.commit(); // at once, as the page may be closing
    } catch (cause) {
      this.#onFailure(cause);
    }
  }
}
