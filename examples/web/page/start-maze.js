import { Page, query } from './page.js';

const CHECKPOINT = '.round.txt';

/** The picture that was dropped, to be played as a map. @type {string | null} */
let map = null;

/**
 * A link to a particular maze starts that one. After that, and without one, a round carries on.
 * @param {import('./folder.js').Folder} folder
 */
function prepare(folder) {
  if (!history.state?.started && (query.has('seed') || query.has('level')))
    folder.remove(CHECKPOINT);
  history.replaceState({ started: true }, '');
  return [`--checkpoint=${folder.pathOf(CHECKPOINT)}`, ...(map ? [`--map=${map}`] : [])];
}

await new Page({
  name: 'maze',
  options: ['seed', 'level', 'autoplay', 'mute', 'scale'],
  shortcuts: [],
  prepare,
  open(page, path) {
    map = path;
    page.restart();
  },
}).play();
