import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Callers } from './callers.js';
import type { Service } from './connection.js';
import type { Files } from './files.js';
import { refusalOf, refuse } from './refusal.js';
import { readOpening } from './schemas/messages.js';
import { SERVER } from './wording.js';

export interface Site {
  files: Files;
  callers: Callers;
  service: Service;
}

/** A body is no longer read once it is this many times the limit. */
const MOST_OVERRUN = 5;

/** The HTTP status for each refusal, by its name. Any other is 400. */
const STATUSES: [RegExp, number][] = [
  [/^origin$/, 403],
  [/^noRoom$/, 404],
  [/^tooLarge$/, 413],
  [/^tooMany/, 429],
  [/^(unavailable|serverFull)$/, 503],
];

function sendJson(response: ServerResponse, status: number, data: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(data));
}

/**
 * What is over the limit is read and thrown away, as a browser shows no answer that comes early.
 */
async function bodyOf(request: IncomingMessage, limit: number, spend: (bytes: number) => boolean) {
  const chunks: Buffer[] = [];
  let size = 0;
  let isAfforded = true;
  for await (const chunk of request) {
    isAfforded &&= spend(chunk.length);
    size += chunk.length;
    if (size <= limit && isAfforded) chunks.push(chunk);
    if (size > MOST_OVERRUN * limit) break;
  }
  if (size > limit) refuse('tooLarge', { megabytes: limit / 1e6 });
  if (!isAfforded) refuse('tooManyRooms');
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return refuse('malformed', { reason: 'JSON' });
  }
}

async function route(
  { files, callers, service }: Site,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const { rooms, clock, limits } = service;
  const [path = ''] = request.url!.split('?');
  if (request.method === 'POST' && path === '/rooms') {
    const caller = callers.admit(request);
    const spend = (bytes: number) => caller.bytesAnAddress.spend(bytes);
    const opening = readOpening(await bodyOf(request, limits.openingBytes, spend));
    return sendJson(response, 201, { code: await rooms.open(opening, caller) });
  }
  if (request.method === 'GET' || request.method === 'HEAD') {
    if (path === '/health')
      return clock.isRunning ? sendJson(response, 200, { ready: true }) : refuse('unavailable');
    if (path.startsWith('/rooms/')) {
      const { room } = await rooms.find(path.slice('/rooms/'.length), callers.admit(request));
      return sendJson(response, 200, { game: room.created.game, lang: room.t.tag });
    }
    if (await files.send(path, request, response)) return;
  }
  response.writeHead(404, { 'content-type': 'text/plain' }).end(SERVER.notFound);
}

/**
 * With no site, the server is still starting. Nothing here depends on cookies, so any page may read
 * it.
 */
export async function respond(
  site: Site | undefined,
  request: IncomingMessage,
  response: ServerResponse,
) {
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('referrer-policy', 'no-referrer');
  try {
    await route(site ?? refuse('unavailable'), request, response);
  } catch (error) {
    if (request.socket.destroyed) return;
    const refusal = refusalOf(error);
    const [, status = 400] = STATUSES.find(([names]) => names.test(refusal.refused)) ?? [];
    sendJson(response, status, refusal);
  }
}
