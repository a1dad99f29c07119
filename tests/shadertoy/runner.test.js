// The export in someone else's implementation of Shadertoy: @stevejtrettel/shader-sandbox.
import { after, before, describe, it } from 'node:test';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { launchChromium } from '../browser/chromium.js';
import { assertSameParticles, exportToy, native, particlesIn, scene, scratch } from './toy.js';

// Its modules import one another in a form that only a bundler resolves.
function bundle(module, options) {
  const path = `../../node_modules/@stevejtrettel/shader-sandbox/dist-lib/${module}.js`;
  const outfile = join(scratch, `${options.platform}.mjs`);
  buildSync({ entryPoints: [fileURLToPath(new URL(path, import.meta.url))], bundle: true, outfile, ...options });
  return outfile;
}

// Channels are set as by someone who pastes the tabs: from the lines that head each.
function configure(toy) {
  const config = { mode: 'shadertoy' };
  for (const name of ['BufferA', 'BufferB', 'BufferC', 'BufferD', 'Image']) {
    const lines = toy.text(`${name[0].toLowerCase()}${name.slice(1)}.glsl`).matchAll(/Set (iChannel\d) to (.*)\./g);
    config[name] = Object.fromEntries([...lines].map(([, channel, from]) => [channel, from.replace(/the | /, '')]));
  }
  writeFileSync(join(toy.folder, 'config.json'), JSON.stringify(config));
}

describe('in an independent runner', () => {
  let browser, loadProject, engineScript;
  before(async () => {
    ({ loadProject } = await import(bundle('project/loadProject', { platform: 'node', format: 'esm' })));
    engineScript = bundle('engine/ShaderEngine', { platform: 'browser', globalName: 'sandbox' });
    browser = await launchChromium();
  });
  after(() => browser.close());

  for (const [name, ...options] of [['kitchen'], ['tally', '--tracking']])
    it(`${name} equals the native engine, and starts again after a resize or an R`, async () => {
      const toy = exportToy(scene(name), ...options), page = await browser.newPage();
      configure(toy);
      await page.addScriptTag({ path: engineScript });
      const errors = await page.evaluate(([project, [width, height]]) => {
        const gl = Object.assign(document.createElement('canvas'), { width, height }).getContext('webgl2');
        window.engine = new sandbox.ShaderEngine({ gl, project });
        return engine.getCompilationErrors().map(({ passName, error }) => `${passName}: ${error}`);
      }, [await loadProject(toy.folder), toy.sheet]);
      assert.deepEqual(errors, []);

      // Its own readPixels gives only bytes.
      const particlesAfter = async (frames) => particlesIn(toy, await page.evaluate(([count, buffer, [width, height]]) => {
        const { gl } = engine, floats = new Float32Array(4 * width * height);
        engine.updateKeyboardTexture();
        for (let i = 0; i < count; i++) engine.step(0, [0, 0, 0, 0], false);
        const { previousTexture } = engine._passes.find((pass) => pass.name === buffer);
        gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, previousTexture, 0);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, floats);
        return [...floats];
      }, [frames, toy.cellBuffer.replace(' ', ''), toy.sheet]));
      const assertEqualAfter = async (frames) =>
        assertSameParticles(toy, await particlesAfter(frames), native(scene(name), toy.stepsAfter(frames)));

      await assertEqualAfter(20);
      await page.evaluate(([width, height]) => engine.resize(width + 5, height + 3), toy.sheet);
      await assertEqualAfter(3);
      await page.evaluate(() => engine.updateKeyState('R'.charCodeAt(0), true));
      await assertEqualAfter(1);
      await page.close();
    });
});
