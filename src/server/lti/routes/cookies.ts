// The cookies that tie a launch to the browser that began its login. They are the server's only ones.
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { LOGIN_SECONDS } from '../launch/logins.js';

/** A partitioned cookie is kept for a frame even where third-party cookies are blocked. */
const OPTIONS = {
  path: '/',
  httpOnly: true,
  secure: true,
  sameSite: 'None',
  partitioned: true,
} as const;

export class LoginCookies {
  private readonly prefix: string;

  constructor(
    private readonly context: Context,
    publicUrl: URL,
  ) {
    // `__Host-` stops a neighbouring site from setting the cookie. Browsers allow it only on HTTPS.
    this.prefix = `${publicUrl.protocol === 'https:' ? '__Host-' : ''}chalkplay-`;
  }

  get(name: string): string | undefined {
    return getCookie(this.context, this.prefix + name);
  }

  set(name: string, value: string): void {
    setCookie(this.context, this.prefix + name, value, { ...OPTIONS, maxAge: LOGIN_SECONDS });
  }

  delete(name: string): void {
    setCookie(this.context, this.prefix + name, '', { ...OPTIONS, maxAge: 0 });
  }
}
