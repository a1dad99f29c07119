// What `npm pack` gives, in an empty project.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { examples } from './examples.js';
import { folder, inBrowser, nativeHash, packageFolder, project, write } from './harness.js';

const app = join(folder, 'app');
const run = (program, ...words) => execFileSync(program, words, { cwd: app, encoding: 'utf8', stdio: 'pipe' });
const npm = (...words) => run('npm', ...words, '--offline', '--cache', join(folder, 'npm-cache'));

write('app/package.json', '{ "name": "app", "type": "module" }');
npm('install', '--no-audit', `./${npm('pack', packageFolder).trim()}`);

it('is at most 400 KB gzipped, file by file', (test) => {
  const installed = join(app, 'node_modules/texelsand');
  const served = readdirSync(installed).filter((name) => /\.(js|wasm)$/.test(name));
  assert.ok(served.includes('compiled.wasm'));
  const size = served.reduce((sum, name) => sum + gzipSync(readFileSync(join(installed, name))).length, 0);
  test.diagnostic(`${size} bytes`);
  assert.ok(size <= 400_000, `it is ${size} bytes`);
});

it('carries the licence and the notices', () => {
  for (const name of ['LICENSE', 'NOTICES'])
    assert.deepEqual(readFileSync(join(app, 'node_modules/texelsand', name)), readFileSync(join(project, name)));
});

it('can be imported where there is no page, as by a server that renders one', () => {
  write('app/server.js', "console.log(Object.keys(await import('texelsand')).join());");
  assert.equal(run(process.execPath, 'server.js'), 'TexelsandError,createWorld\n');
});

it("has declarations that accept the manual's examples and refuse mistakes", () => {
  write('app/caller.ts', `import { createWorld, TexelsandError, type World } from 'texelsand';
    declare const canvas: HTMLCanvasElement, world: World;
    ${examples('js').map((example) => `{\n${example}}`).join('\n')}
    new Blob([world.save()]);
    // @ts-expect-error
    world.paint({ circle: [1, 2] }, 'sand');
    // @ts-expect-error
    world.get(1).x;
    // @ts-expect-error
    world.on('frame', ({ error }) => error);`);
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  const tsc = join(project, 'node_modules/.bin/tsc');
  const { status, stdout } = spawnSync(tsc, [...options, 'caller.ts'], { cwd: app, encoding: 'utf8' });
  assert.deepEqual([status, stdout], [0, '']);
});

inBrowser('the installed package', (test) => {
  test('runs a world', async (page) => {
    write('app/index.html', `<!doctype html><canvas></canvas>
      <script type="importmap">{ "imports": { "texelsand": "./node_modules/texelsand/texelsand.js" } }</script>
      <script type="module">
        import { createWorld } from 'texelsand';
        const world = await createWorld(document.querySelector('canvas'), 'dam', { paused: true });
        world.step(10);
        document.title = world.stats().hash;
      </script>`);
    await page.goto('/app/');
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), nativeHash('dam', 10));
  });
});
