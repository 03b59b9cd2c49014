import * as v from 'valibot';
import type { Queries } from '../../store/database.js';
import { newId } from '../../tokens.js';
import { ifUsable, isSecure } from '../fields.js';
import type { SigningKeys } from '../signing-keys.js';
import { asFailure, PlatformFailure } from './failure.js';
import { confirmedHostsOf, noteWantedHost, type Platform } from './platforms.js';
import {
  jsonIn,
  nextPageOf,
  request,
  unreadable,
  type Answer,
  type PlatformRequest,
} from './request.js';

const MOST_PAGES = 1000;
const USUAL_TOKEN_SECONDS = 3600;
/** A token is given up with this share of its life left, so that none expires on its way. */
const TOKEN_MARGIN = 0.1;

const TOKEN = v.object({
  access_token: v.pipe(v.string(), v.regex(/^[!-~]+$/)),
  expires_in: ifUsable(v.number()),
});

const signInFailure = ({ problem }: PlatformFailure) =>
  new PlatformFailure('noToken', { detail: problem.values?.detail ?? problem.why });

/** Calls a platform's services, with access tokens that it gets and keeps. */
export class PlatformServices {
  private readonly tokens = new Map<string, { token: string; until: number }>();

  constructor(
    private readonly queries: Queries,
    private readonly keys: SigningKeys,
  ) {}

  /** Throws a `PlatformFailure` unless the platform answers with a success. */
  async call(platform: Platform, scope: string, call: PlatformRequest): Promise<Answer> {
    const hosts = confirmedHostsOf(platform);
    const { origin, host } = new URL(call.url);
    if (isSecure(call.url) && !hosts.includes(origin)) {
      await noteWantedHost(this.queries, platform, origin);
      throw new PlatformFailure('unconfirmed', { host });
    }
    const name = `${platform.id} ${platform.token_url} ${scope}`;
    const send = async () => {
      if ((this.tokens.get(name)?.until ?? 0) <= Date.now())
        this.tokens.set(name, await this.newToken(platform, scope));
      const authorization = `Bearer ${this.tokens.get(name)!.token}`;
      return request({ ...call, headers: { ...call.headers, authorization } }, hosts);
    };
    // A platform may end a token before its time, so one that is refused is replaced, once.
    for (let isFirstTry = true; ; isFirstTry = false) {
      try {
        return await send();
      } catch (error) {
        const failure = asFailure(error);
        if (failure.answer?.status !== 401) throw failure;
        this.tokens.delete(name);
        if (!isFirstTry) throw signInFailure(failure);
      }
    }
  }

  /** Gives each page of a list. A page's link to the next is held to the same hosts. */
  async *pagesOf(platform: Platform, scope: string, first: PlatformRequest) {
    const seen = new Set<string>();
    let url: string | undefined = first.url;
    while (url) {
      seen.add(url);
      const answer = await this.call(platform, scope, { ...first, url });
      yield answer;
      url = nextPageOf(answer);
      if (url && (seen.has(url) || seen.size >= MOST_PAGES)) throw unreadable(answer);
    }
  }

  private async newToken(platform: Platform, scope: string) {
    const { client_id: clientId, token_url: url } = platform;
    const claims = { iss: clientId, sub: clientId, aud: platform.audience ?? url, jti: newId() };
    const body = new URLSearchParams({
      grant_type: 'client_credentials',
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: await this.keys.sign(claims),
      scope,
    });
    try {
      const given = jsonIn(await request({ url, body }, confirmedHostsOf(platform)), TOKEN);
      const lifeMs = (given.expires_in ?? USUAL_TOKEN_SECONDS) * 1000;
      return { token: given.access_token, until: Date.now() + lifeMs * (1 - TOKEN_MARGIN) };
    } catch (error) {
      const failure = asFailure(error);
      // The fault is in the set-up, and in no one grade, so the work waits for it to be mended.
      throw failure.mayPass ? failure : signInFailure(failure);
    }
  }
}
