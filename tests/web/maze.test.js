import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { scratch, useSite, visiting } from './visitor.js';

const MAZE = 'maze.html?transcript&seed=2';
const PHONE = { viewport: { width: 760, height: 480 }, hasTouch: true };

// The controls that the game has taken, a row a tick: move x y, aim x y, fireballs, blast.
async function controlsSoFar(visitor) {
  await visitor.find('Paused');
  const lines = String(await visitor.stored('maze', '.round.txt')).trim().split('\n');
  return lines.slice(2).map((line) => line.split(' ').map(Number));
}

const includes = (rows, pattern) => rows.some((row) => pattern.test(row.join(' ')));

function listenToSound() {
  window.heard = { contexts: 0, loudest: 0 };
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      heard.contexts++;
    }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    heard.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), heard.loudest);
    start.call(this, when);
  };
}

describe('the maze in a browser', () => {
  useSite();

  it('is played', visiting(PHONE, async (visitor, page, part) => {
    await page.addInitScript(listenToSound);
    await visitor.open(MAZE);
    await visitor.find('Emberwood');
    let ticks = 0;
    const newControls = async () => {
      const rows = await controlsSoFar(visitor);
      return rows.slice(ticks, (ticks = rows.length));
    };

    await part('AZERTY walks by place, the mouse shoots, and sound waits for them', async () => {
      assert.equal(await page.evaluate(() => heard.contexts), 0);
      await visitor.click('Play');
      await visitor.find('Blast ready');
      await visitor.key('keyDown', 'KeyW', 'z');
      await visitor.key('keyDown', 'KeyA', 'q');
      await page.mouse.move(750, 470);
      await page.mouse.down();
      await page.waitForFunction(() => heard.loudest > 0.01);
      await page.mouse.up();
      await visitor.key('keyUp', 'KeyW', 'z');
      await visitor.key('keyUp', 'KeyA', 'q');
      await page.keyboard.press('Escape');
      assert.ok(includes(await newControls(), /^-71 -71 [1-9]\d* [1-9]\d* 1 0$/));
      await visitor.find('Z Q S D or arrows');
    });

    await part('two thumbs walk and fire, and a third finger blasts', async () => {
      await visitor.tap('Resume');
      const blast = await visitor.find('Blast');
      await visitor.touch('Start', [150, 300], [520, 330]);
      await visitor.touch('Move', [230, 300], [520, 400]);
      await visitor.touch('Start', [230, 300], [520, 400], [blast.x, blast.y]);
      await visitor.find('Recharging');
      await visitor.frames(3);
      await visitor.shoot('maze-touch');
      await visitor.touch('End');
      await visitor.tap('II');
      assert.ok(includes(await newControls(), /^100 0 0 100 1 1$/));
      await visitor.find('Drag on the left');
    });

    await part('hiding the tab pauses', async () => {
      await visitor.tap('Resume');
      await visitor.find('Fire');
      await visitor.setHidden(true);
      await visitor.setHidden(false);
      await visitor.find('Paused');
    });

    await part('a lost context brings the round back', async () => {
      const before = await controlsSoFar(visitor);
      await page.keyboard.press('Enter');
      await visitor.find(/^Score/);
      await visitor.frames(4);
      await visitor.loseContext();
      const after = await controlsSoFar(visitor);
      assert.ok(after.length > before.length);
      assert.deepEqual(after.slice(0, before.length), before);
      await visitor.shoot('maze-back');
      await page.keyboard.press('Enter');
      await visitor.find('Recharging');
    });
  }));

  // The bot's round stands in for a person's, as a kept round that the browser plays to its end.
  it('keeps the score that the native game gives', visiting({}, async (visitor, page) => {
    const path = join(scratch, 'won.txt');
    const words = ['--headless', '--autoplay', '--seed', '2', '--json', '--record', path];
    const native = JSON.parse(execFileSync(process.env.TEXELSAND_MAZE, words));
    assert.equal(native.outcome, 'won');
    await visitor.open('');
    await visitor.stored('maze', '.round.txt', `${readFileSync(path)}0 0 0 0 0 0\n`);
    await visitor.open('maze.html?transcript');
    await visitor.find('You escaped');
    await page.reload();
    await visitor.find(new RegExp(`^${native.score} in `));
  }));
});
