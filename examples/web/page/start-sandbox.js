import { Page, query } from './page.js';

const AUTOSAVE = '.autosave-1.txs';
const LAST_SESSION = 'last session.txs';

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
  const scene = query.get('scene');
  if (scene?.includes('/')) throw new Error(`"${scene}" is not the name of a built-in scene.`);
  resuming = !cannotResume && folder.has(LAST_SESSION) && (!scene || history.state?.autosaved);
  const source = resuming ? folder.pathOf(LAST_SESSION) : scene;
  return [...(query.has('autosave') ? [] : ['--autosave=5']), ...(source ? ['--', source] : [])];
}

await new Page({
  name: 'sandbox',
  options: ['world', 'paused', 'autosave', 'scale'],
  shortcuts: [...'zysofr'],
  prepare,
  retry: () => (cannotResume = resuming), // a damaged last session must not bar the way in
  open: (page, path) => page.events.drop(path),
}).play();
