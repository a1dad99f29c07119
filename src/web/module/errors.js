/** @import { ErrorCode } from './texelsand.js' */

export class TexelsandError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = 'TexelsandError';
    this.code = code;
  }
}

/** @param {string} message */
export const badArgument = (message) => new TexelsandError('argument', message);

export const destroyed = () => new TexelsandError('handle', 'this world has been destroyed');

/**
 * WebAssembly would quietly wrap or cut any other value.
 * @param {string} name
 * @param {unknown} value
 */
export function wholeNumber(name, value, least = -(2 ** 31), most = 2 ** 31 - 1) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw badArgument(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export const unsignedNumber = (name, value) => wholeNumber(name, value, 0, 2 ** 32 - 1);

/**
 * @param {string} name
 * @param {unknown} value
 */
export function finiteNumber(name, value) {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw badArgument(`${name} must be a finite number, not ${value}`);
}

/**
 * Takes what is left of an object once its known options are out.
 * @param {object} rest
 */
export function refuseOptions(rest) {
  for (const name of Object.keys(rest)) throw badArgument(`there is no option '${name}'`);
}
