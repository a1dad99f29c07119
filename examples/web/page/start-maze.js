import { Page, query } from './page.js';

const CHECKPOINT = '.round.txt';
const MAP = '.map';

/** A picture that was dropped, until the game has tried it as a map.
 * @type {import('./uploads.js').Upload | null} */
let dropped = null;
let trying = false;

/**
 * A link to a particular maze starts that one. After that, and without one, a round carries on.
 * The tab's history entry remembers whether it has a map of its own.
 * @param {import('./folder.js').Folder} folder
 */
function prepare(folder) {
  if (!history.state && (query.has('seed') || query.has('level'))) folder.remove(CHECKPOINT);
  history.replaceState({ ...history.state }, '');
  trying = dropped !== null;
  const map = dropped?.path ?? (history.state.hasMap && folder.has(MAP) && folder.pathOf(MAP));
  return [`--checkpoint=${folder.pathOf(CHECKPOINT)}`, ...(map ? [`--map=${map}`] : [])];
}

/** Whether this start was the dropped picture's trial, which is now over. */
function endTrial() {
  const tried = trying;
  if (tried) dropped = null;
  trying = false;
  return tried;
}

await new Page({
  name: 'maze',
  options: ['seed', 'level', 'autoplay', 'mute', 'scale'],
  shortcuts: [],
  prepare,
  started(folder) {
    if (!trying || !dropped) return;
    folder.write(MAP, dropped.bytes);
    history.replaceState({ hasMap: true }, '');
    endTrial();
  },
  retry: endTrial, // a picture that is no map must not end the round
  open(page, upload) {
    dropped = upload;
    trying = false;
    page.restart();
  },
}).play();
