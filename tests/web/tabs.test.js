// The sandbox's tabs and links, which share one store.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { runNatively, scratch, useSite, visiting } from './visitor.js';

const SANDBOX = 'sandbox.html?transcript&paused&world=32x20';
const assertShows = async (visitor, count) => assert.equal((await visitor.find(/^[1-9]\d* particles$/)).text, count);
const sessionOf = (visitor) => visitor.page.evaluate(() => history.state.session);

async function openWorldOf(visitor, count) {
  const path = join(scratch, `${count}.ini`);
  const grains = Array.from({ length: count }, (_, i) => `[fill]\nmaterial = stone\nrect = ${4 * i} 4 1 1\n`);
  writeFileSync(path, `[world]\nsize = 32 20\n${grains.join('')}`);
  await visitor.find('Scenes');
  await visitor.drop(path);
  await visitor.find(`${count} particles`);
}

// With the box tool, a click draws one particle.
async function drawUpTo(visitor, count) {
  await visitor.page.keyboard.press('r');
  await visitor.page.mouse.click(300 + 40 * count, 300);
  await visitor.find(`${count} particles`);
}

async function save(visitor, name, verb) {
  await visitor.page.keyboard.press('Control+s');
  await visitor.find('Save the world as');
  await visitor.page.keyboard.type(name);
  await visitor.find(verb);
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), visitor.page.keyboard.press('Enter')]);
  return file.suggestedFilename();
}

async function turn(from, to) {
  await from.setHidden(true);
  await to.setHidden(false);
}

async function particlesIn(visitor, name) {
  const path = join(scratch, 'stored.txs');
  writeFileSync(path, await visitor.stored('sandbox', name));
  return runNatively(path, '--steps', '0').particles;
}

describe('two tabs', () => {
  useSite();

  it('share saves, and keep their own worlds', visiting({}, async (first, page, part) => {
    const second = await first.newTab();

    await part('Ctrl+R is left to the browser, and a reload keeps the drawing', async () => {
      await first.open(SANDBOX);
      await openWorldOf(first, 2);
      await drawUpTo(first, 3);
      const pressing = () => dispatchEvent(new KeyboardEvent('keydown', { key: 'r', ctrlKey: true, cancelable: true }));
      assert.ok(await page.evaluate(pressing));
      await page.reload();
      await assertShows(first, '3 particles');
      await first.click('Restart');
      await first.find('Cannot restart: 2.ini is no longer here; open it again');
      await page.keyboard.press('Escape');
    });

    await part("a new tab carries on from it, and its reload touches neither tab's world", async () => {
      await first.setHidden(true);
      await second.open(SANDBOX);
      await assertShows(second, '3 particles');
      await openWorldOf(second, 7);
      await turn(second, first);
      await drawUpTo(first, 4);
      await first.setHidden(true);
      await second.page.reload();
      await assertShows(second, '7 particles');
      await turn(second, first);
      await drawUpTo(first, 5);
    });

    await part('a save in one is known to the other, and replacing it changes no world', async () => {
      assert.equal(await save(first, 'cup 10/3', 'Save'), 'cup 10_3.txs');
      await page.keyboard.press('Control+o');
      await first.find('Choose a scene');
      await page.mouse.wheel(0, 10000);
      await first.shoot('saves');
      await first.click('cup 10/3');
      await page.waitForFunction(() => document.title === 'cup 10/3 - Texelsand');
      await turn(first, second);
      await save(second, 'cup 10/3', 'Replace');
      await turn(second, first);
      await first.frames(30);
      await drawUpTo(first, 6);
    });

    await part('a save that one deletes is gone for the other', async () => {
      await page.keyboard.press('Control+o');
      await first.find('cup 10/3');
      await first.click('Delete');
      await first.find('This cannot be undone.');
      await first.shoot('delete');
      await first.click('Delete');
      await first.find('None yet.');
      await turn(first, second);
      await second.page.keyboard.press('Control+s');
      await second.find('cup 10/3');
      assert.doesNotMatch(await second.page.textContent('#transcript'), /Replace/);
      assert.deepEqual((await second.storedNames('sandbox')).filter((name) => name.startsWith('cup')), []);
    });

    await part("a duplicated tab does not write over the other's session", async () => {
      const shared = await sessionOf(first);
      await second.open('');
      await second.page.evaluate(([session, url]) => history.pushState({ session }, '', url), [shared, SANDBOX]);
      await second.page.reload();
      await assertShows(second, '6 particles');
      await drawUpTo(second, 7);
      await second.setHidden(true);
      assert.equal(await particlesIn(second, shared), 7);
      assert.equal(await particlesIn(first, await sessionOf(first)), 6);
      await second.page.close();
    });

    await part('Restart after a reload gives the scene, and its link leaves other worlds alone', async () => {
      await first.open(`${SANDBOX}&scene=empty`);
      await first.find('0 particles');
      await page.keyboard.press('r');
      await page.mouse.click(340, 300);
      await drawUpTo(first, 2);
      await page.reload();
      await assertShows(first, '2 particles');
      await first.click('Restart');
      await first.find('0 particles');
      await first.open(SANDBOX);
      assert.match((await first.find(/^[1-9]\d* particles$/)).text, /^[67] /);
    });
  }));

  it('open what version 0.1.0 stored', visiting({}, async (visitor) => {
    const released = (name) => readFileSync(new URL(`../release/0.1.0/worlds/${name}.txs`, import.meta.url));
    const stored = [
      ['.autosave-1.txs', 'hourglass', /^session .*\.txs$/],
      ['.autosave-1.txs/dam', 'dam', /^dam .*\.txs$/],
      ['last session.txs', 'chimes', /^last session\.txs$/],
      ['.secret.txs/dam', 'shatter', /^_\.secret\.txs$/],
    ];
    await visitor.open('');
    for (const [key, world] of stored) await visitor.stored('sandbox', key, released(world));
    for (const key of ['.autosave-1.lock', '.autosave-1.lock/dam']) await visitor.stored('sandbox', key, '');
    await visitor.open(SANDBOX);
    const path = join(scratch, 'hourglass.txs');
    writeFileSync(path, released('hourglass'));
    await assertShows(visitor, `${runNatively(path, '--steps', '0').particles} particles`);
    const [own, names] = [await sessionOf(visitor), await visitor.storedNames('sandbox')];
    for (const [, world, pattern] of stored) {
      const name = names.find((name) => name !== own && pattern.test(name));
      assert.ok(released(world).equals(await visitor.stored('sandbox', name)), world);
    }
  }));
});
