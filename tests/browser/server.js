// Serves a folder to the tests' browser, on a free port of this machine alone.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';

const types = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

// `url` has no closing slash. `extras` maps a path to the text or bytes that stand in for a file.
export async function serve(folder, extras = {}) {
  const server = createServer(async (request, response) => {
    try {
      let path = posix.normalize(decodeURIComponent(request.url.split('?')[0]));
      if (path.endsWith('/')) path += 'index.html';
      const body = extras[path] ?? (await readFile(join(folder, path)));
      response.writeHead(200, { 'content-type': types[extname(path)] ?? 'application/octet-stream' });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () =>
      new Promise((closed) => {
        server.close(closed);
        server.closeAllConnections();
      }),
  };
}
