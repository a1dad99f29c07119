// The sandbox's tabs and links, which share one store.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { scratch, useSite, visiting } from './visitor.js';

const SANDBOX = 'sandbox.html?transcript&paused&world=32x20';
const assertShows = async (visitor, count) => assert.equal((await visitor.find(/^[1-9]\d* particles$/)).text, count);

async function openWorldOf(visitor, count) {
  const path = join(scratch, `${count}.ini`);
  const grains = Array.from({ length: count }, (_, i) => `[fill]\nmaterial = stone\nrect = ${4 * i} 4 1 1\n`);
  writeFileSync(path, `[world]\nsize = 32 20\n${grains.join('')}`);
  await visitor.open(SANDBOX);
  await visitor.find('Scenes');
  await visitor.drop(path);
  await visitor.find(`${count} particles`);
  await visitor.setHidden(true);
}

describe('two tabs', () => {
  useSite();

  it('share saves, and keep their own worlds', visiting({}, async (first, page, part) => {
    await openWorldOf(first, 2);
    const second = await first.newTab();
    await openWorldOf(second, 3);

    await part('a save in one is known to the other', async () => {
      await second.setHidden(false);
      await second.page.keyboard.press('Control+s');
      await second.find('Save the world as');
      await second.page.keyboard.type('shared\n');
      await second.find('Saved shared.txs');
      await second.page.close();
      await first.setHidden(false);
      await page.keyboard.press('Control+s');
      await page.keyboard.type('shared');
      await first.find('Replace');
    });

    await part("a reload brings back the tab's own world, though another wrote later", async () => {
      await page.reload();
      await assertShows(first, '2 particles');
    });

    await part('a look at other scenes leaves that world as it was', async () => {
      for (const scene of ['dam', 'hourglass']) {
        await first.open(`${SANDBOX}&scene=${scene}&autosave=0.01`);
        await page.waitForFunction(() => history.state?.autosaved);
      }
      await first.open(SANDBOX);
      await assertShows(first, '2 particles');
    });
  }));
});
