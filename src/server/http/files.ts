import type { Context } from 'hono';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.map': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
};

export const PAGES = {
  '/': 'lesson.html',
  '/join': 'join.html',
  '/class': 'class.html',
  '/admin': 'admin.html',
  '/teach': 'teach.html',
  '/learn': 'learn.html',
  '/launch': 'launch.html',
};

/** The copy at /dist/builder.html is for teachers to download, so it is left as it is. */
const BUILDER_PATHS = ['/', '/builder.html'];

/** These marks tell a builder whether to recommend LTI, and where the library's files are. */
function withBuilderMarked(page: Buffer, offersLti: boolean): Buffer<ArrayBuffer> {
  const marks = `${offersLti ? 'data-lti ' : ''}data-files="dist/"`;
  return Buffer.from(page.toString().replace('<game-builder>', `<game-builder ${marks}>`));
}

/** The builder's top bar then links to the server's other pages. */
const withBarMarked = (page: Buffer) =>
  Buffer.from(page.toString().replace('<chalk-top-bar>', '<chalk-top-bar data-home="server">'));

interface CachedFile {
  plain: Buffer<ArrayBuffer>;
  zipped: Buffer<ArrayBuffer>;
  etag: string;
}

/** The library's own files, listed once at the start. No request is ever made into a path. */
export class Files {
  private readonly names = new Map<string, string>();
  private readonly cache = new Map<string, Promise<CachedFile>>();

  constructor(
    private readonly dist: string,
    private readonly offersLti: boolean,
  ) {
    for (const path of readdirSync(dist, { recursive: true }) as string[]) {
      const name = path.replaceAll(sep, '/');
      if (extname(name) in TYPES && !/^(lib|cli|pages)\b/.test(name))
        this.names.set(`/dist/${name}`, name);
    }
    for (const [path, page] of Object.entries(PAGES)) this.names.set(path, `pages/${page}`);
    this.names.set('/builder.html', 'builder.html');
  }

  /** Answers with the file at a request's path, if there is one. */
  async send(context: Context): Promise<Response | undefined> {
    const { req: request } = context;
    const name = this.names.get(request.path);
    if (!name) return undefined;
    const { plain, zipped, etag } = await this.cached(request.path);
    const isZipped = /\bgzip\b/.test(request.header('accept-encoding') ?? '');
    const headers = {
      'content-type': TYPES[extname(name)]!,
      // A part's name changes with its content.
      'cache-control': name.startsWith('parts/') ? 'max-age=31536000, immutable' : 'no-cache',
      etag,
      vary: 'accept-encoding',
      ...(isZipped && { 'content-encoding': 'gzip' }),
    };
    if (request.header('if-none-match') === etag) return context.body(null, 304, headers);
    return context.body(isZipped ? zipped : plain, 200, headers);
  }

  async textAt(path: keyof typeof PAGES): Promise<string> {
    return (await this.cached(path)).plain.toString();
  }

  private cached(path: string): Promise<CachedFile> {
    if (!this.cache.has(path)) this.cache.set(path, this.load(path));
    return this.cache.get(path)!;
  }

  private async load(path: string): Promise<CachedFile> {
    let plain = await readFile(join(this.dist, this.names.get(path)!));
    if (path === '/builder.html') plain = withBarMarked(plain);
    if (BUILDER_PATHS.includes(path)) plain = withBuilderMarked(plain, this.offersLti);
    const etag = `W/"${createHash('sha1').update(plain).digest('base64url')}"`;
    return { plain, zipped: await promisify(gzip)(plain), etag };
  }
}
