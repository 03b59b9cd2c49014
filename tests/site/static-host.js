// The plainest of web hosts: it has no directory index, no redirects and no CORS headers.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Serves a folder under each of these paths, which start and end with a slash. */
export async function startStaticHost(folder, paths) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const under = paths.find((path) => pathname.startsWith(path));
    const file = under && join(folder, pathname.slice(under.length));
    const content = file && (await readFile(file).catch(() => undefined));
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    response.writeHead(content ? 200 : 404, { 'content-type': type }).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, close: () => server.close().closeAllConnections() };
}
