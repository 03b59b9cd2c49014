// What the platform's routes share. A route gives `{ status, headers, body }`, or throws a refusal.
import { text } from 'node:stream/consumers';

/** An answer that a tool can meet through no fault of its own. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** A refusal of something that the specifications forbid. It fails the test. */
export class Violation extends Refusal {}

export function demand(holds, rule, status = 400) {
  if (!holds) throw new Violation(status, rule);
}

export const isText = (value) => typeof value === 'string' && value !== '';

export const isUrl = (value) => isText(value) && URL.canParse(value);

export async function readRequest(incoming) {
  const { method, headers } = incoming;
  const url = new URL(incoming.url, `http://${headers.host}`);
  const body = await text(incoming);
  const type = headers['content-type']?.split(';')[0];
  const fields = Object.fromEntries(
    method === 'POST' ? new URLSearchParams(body) : url.searchParams,
  );
  return { method, headers, url, body, type, fields };
}

export function jsonIn(request, type) {
  demand(request.type === type, `The content type must be ${type}`, 415);
  try {
    return JSON.parse(request.body);
  } catch {
    throw new Violation(400, 'The body must be JSON');
  }
}

export const json = (value, { status = 200, type = 'application/json', headers } = {}) => ({
  status,
  headers: { 'content-type': `${type}; charset=utf-8`, ...headers },
  body: JSON.stringify(value),
});

/** One page of a list, with the header that links to the others, in the order that Canvas has. */
export function pageOf(list, { url }, { pageSize, alterNextPage }) {
  const page = Number(url.searchParams.get('page') ?? 1);
  const addressOf = (number) => {
    const address = new URL(url);
    address.searchParams.set('page', number);
    return address.href;
  };
  const hasNext = page * pageSize < list.length;
  const links = [
    `<${addressOf(page)}>; rel="current"`,
    ...(hasNext ? [`<${alterNextPage(addressOf(page + 1))}>; rel="next"`] : []),
    `<${addressOf(1)}>; rel="first"`,
  ];
  return {
    items: list.slice((page - 1) * pageSize, page * pageSize),
    headers: { link: links.join(',') },
  };
}
