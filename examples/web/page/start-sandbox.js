import { Page, query } from './page.js';

const scene = query.get('scene');
const AUTOSAVE = '.autosave-1.txs';
// Each link has its own, so that a look at the showpieces does not cost a visitor their world.
const LAST_SESSION = `last ${scene || 'session'}.txs`;

let resuming = false;
let cannotResume = false;

/**
 * A page is never closed cleanly, so this does what the sandbox does on leaving. The URL's scene
 * gives way to the autosave only once this tab has written one, which its history entry remembers.
 * @param {import('./folder.js').Folder} folder
 */
function prepare(folder) {
  folder.rename(AUTOSAVE, LAST_SESSION);
  folder.onWrite = (name) => {
    if (name === AUTOSAVE && !history.state?.autosaved) history.replaceState({ autosaved: true }, '');
  };
  if (scene?.includes('/')) throw new Error(`"${scene}" is not the name of a built-in scene.`);
  resuming = !cannotResume && folder.has(LAST_SESSION) && (!scene || history.state?.autosaved);
  const source = resuming ? folder.pathOf(LAST_SESSION) : scene;
  return [...(query.has('autosave') ? [] : ['--autosave=5']), ...(source ? ['--', source] : [])];
}

await new Page({
  name: 'sandbox',
  scope: scene,
  options: ['world', 'paused', 'autosave', 'scale'],
  shortcuts: [...'zysofr'],
  prepare,
  retry: () => (cannotResume = resuming), // a damaged last session must not bar the way in
  open: (page, { path }) => page.events.drop(path),
}).play();
