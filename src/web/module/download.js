// Fetches a file, and says in its errors which one and why.
import { TexelsandError } from './errors.js';

/** @import { ErrorCode } from './texelsand.js' */

/** @param {string | URL} address A data: URL can be very long. */
const shortened = (address) => String(address).slice(0, 200);

/**
 * `origin` is for a message about the bytes: many a server answers for a missing file with a page.
 * @param {string | URL} address
 * @param {ErrorCode} code Of a failure.
 * @param {AbortSignal} [signal]
 */
export async function download(address, code, signal) {
  try {
    const request = new Request(address, { signal });
    const response = await fetch(request);
    const { ok, status, statusText, redirected, url, headers } = response;
    if (!ok) throw new Error(`the server answered ${status} ${statusText}`.trim());
    let origin = shortened(request.url);
    if (redirected) origin += `, redirected to ${shortened(url)}`;
    if (/^text\/html/i.test(headers.get('content-type') ?? '')) origin += ', served as an HTML page';
    return { bytes: new Uint8Array(await response.arrayBuffer()), url, origin };
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new TexelsandError(code, `cannot fetch ${shortened(address)}: ${cause}`);
  }
}
