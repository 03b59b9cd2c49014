// As much of a browser as a launch needs: it keeps cookies, follows redirects and posts forms.
import assert from 'node:assert/strict';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const unescaped = (html) =>
  html.replace(/&(?:#(x?\w+)|(\w+));/g, (whole, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
  );

function attributeIn(tag, name) {
  const [, double, single] = tag.match(new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)')`)) ?? [];
  const value = double ?? single;
  return value && unescaped(value);
}

/** The JSON in a `data-` attribute of a page's body. */
export function dataIn({ html }, name) {
  const data = attributeIn(html.match(/<body[^>]*>/)?.[0] ?? '', `data-${name}`);
  return data && JSON.parse(data);
}

/** The words that a page shows. */
export const textIn = ({ html }) =>
  unescaped(html.replace(/<(head|script|style)\b[^]*?<\/\1>|<[^>]*>/g, ' '))
    .replace(/\s+/g, ' ')
    .trim();

/** A page's first form. */
export function formIn(page) {
  const [form] = page.html.match(/<form[^]*?<\/form>/) ?? [];
  assert.ok(form, `A page with no form (${page.status}) says: ${textIn(page)}`);
  const inputs = form.match(/<input[^>]*>/g) ?? [];
  return {
    action: new URL(attributeIn(form.match(/<form[^>]*>/)[0], 'action') ?? '', page.url).href,
    fields: Object.fromEntries(
      inputs.map((input) => [attributeIn(input, 'name'), attributeIn(input, 'value') ?? '']),
    ),
    origin: new URL(page.url).origin,
  };
}

export class Browser {
  cookies = new Map();

  constructor({ keepsCookies = true } = {}) {
    this.keepsCookies = keepsCookies;
  }

  #keep(line, { hostname }) {
    const [, name, value] = line.match(/^([^=]*)=([^;]*)/);
    const path = line.match(/;\s*path=([^;]*)/i)?.[1] ?? '/';
    if (/;\s*max-age=0/i.test(line)) this.cookies.delete(name);
    else this.cookies.set(name, { value, path, hostname, line });
  }

  #cookiesFor({ hostname, pathname }) {
    return [...this.cookies]
      .filter(([, cookie]) => cookie.hostname === hostname && pathname.startsWith(cookie.path))
      .map(([name, { value }]) => `${name}=${value}`)
      .join('; ');
  }

  /** Gives the page that it ends on. */
  async open(address, { headers, ...request } = {}) {
    const url = new URL(address);
    const cookie = this.#cookiesFor(url);
    const response = await fetch(url, {
      ...request,
      redirect: 'manual',
      headers: { connection: 'close', ...(cookie && { cookie }), ...headers },
    });
    const html = await response.text();
    if (this.keepsCookies)
      for (const line of response.headers.getSetCookie()) this.#keep(line, url);
    const next = response.headers.get('location');
    if (next) return this.open(new URL(next, url));
    return { status: response.status, headers: response.headers, url: url.href, html };
  }

  /** `origin` is that of the page that holds the form. */
  submit({ action, fields, origin }) {
    const site = origin === new URL(action).origin ? 'same-origin' : 'cross-site';
    return this.open(action, {
      method: 'POST',
      headers: { origin, 'sec-fetch-site': site },
      body: new URLSearchParams(fields),
    });
  }
}
