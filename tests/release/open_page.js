// Opens the page of the release's folder that is the working one, with the module of the site that
// TEXELSAND_SITE names, and prints what it lists.
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { launchChromium } from '../browser/chromium.js';
import { serve } from '../browser/server.js';

const folder = mkdtempSync(join(tmpdir(), 'texelsand-'));
symlinkSync(resolve(process.env.TEXELSAND_SITE, 'texelsand'), join(folder, 'texelsand'));
symlinkSync(resolve('worlds'), join(folder, 'worlds'));
symlinkSync(resolve('page/page.html'), join(folder, 'index.html'));

const [browser, server] = [await launchChromium(), await serve(folder)];
try {
  const page = await browser.newPage();
  const fault = new Promise((_, fail) => page.on('pageerror', fail));
  const listed = page.goto(server.url).then(() => page.textContent('#done', { timeout: 600_000 }));
  process.stdout.write(await Promise.race([fault, listed]));
} finally {
  await Promise.all([browser.close(), server.close()]);
  rmSync(folder, { recursive: true });
}
