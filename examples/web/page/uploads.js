// Files that the user drops or chooses.
import { element, warn } from './elements.js';

/** @typedef {{path: string, bytes: Uint8Array}} Upload */

const MOST_BYTES = 512 * 2 ** 20; // the program has to hold them too, in 2 GiB
export const UPLOAD_FOLDERS = /\/uploads\/\d+\//g;

let batches = 0;

/** Each batch has a folder, in which a scene finds the files that came with it. A scene is first.
 * @param {File[]} files @returns {Promise<Upload[]>} */
async function read(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES)
    throw new Error(`a browser takes at most ${MOST_BYTES / 2 ** 20} MiB at once`);
  const folder = `/uploads/${++batches}`;
  const isScene = (/** @type {File} */ file) => Number(/\.ini$/i.test(file.name));
  const reading = files
    .sort((a, b) => isScene(b) - isScene(a))
    .map(async (file) => ({
      path: `${folder}/${file.name.replaceAll('/', '_')}`,
      bytes: new Uint8Array(await file.arrayBuffer()),
    }));
  return Promise.all(reading);
}

/** @param {(batch: Upload[]) => void} onBatch @returns {() => void} Opens the file chooser. */
export function listenForFiles(onBatch) {
  /** @param {FileList | null | undefined} list */
  const take = (list) => {
    const files = [...(list ?? [])];
    if (files.length === 0) return;
    read(files).then(onBatch, (cause) => warn(`Cannot open ${files[0].name}: ${cause.message}`));
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
  const chooser = element('chooser', HTMLInputElement);
  chooser.onchange = () => {
    take(chooser.files);
    chooser.value = ''; // or the same file could not be chosen twice
  };
  return () => chooser.click();
}
