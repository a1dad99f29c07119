// The package's entry. texelsand.d.ts documents it.
export { TexelsandError } from './errors.js';
export { createWorld } from './world.js';
