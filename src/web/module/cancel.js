// Cancelling a load.
import { badArgument } from './errors.js';

/**
 * A signal that aborts when the caller's does, or when the world ends.
 * @param {AbortSignal | null | undefined} given
 * @param {AbortSignal} ended
 */
export function eitherSignal(given, ended) {
  if (given === undefined || given === null) return ended;
  if (typeof given.throwIfAborted !== 'function') throw badArgument(`signal must be an AbortSignal, not ${given}`);
  return AbortSignal.any([given, ended]);
}

/**
 * Rejects with the signal's reason as soon as it aborts, whether or not the work can be stopped.
 * @template Result
 * @param {AbortSignal} signal
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function unlessAborted(signal, work) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work().then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
