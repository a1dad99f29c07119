import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

// The manual's code blocks in a language.
export function examples(language) {
  const manual = readFileSync(new URL('../../docs/web-module.md', import.meta.url), 'utf8');
  const blocks = [...manual.matchAll(new RegExp('^```' + language + '\\n(.*?)^```', 'gms'))];
  assert.ok(blocks.length > 0, `the manual has no ${language}`);
  return blocks.map(([, code]) => code);
}
