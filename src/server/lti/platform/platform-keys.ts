import { createRemoteJWKSet, customFetch, type JWTVerifyGetKey } from 'jose';
import * as v from 'valibot';
import { confirmedHostsOf, type Platform } from './platforms.js';
import { jsonIn, request } from './request.js';

const KEY_SET = v.object({ keys: v.array(v.looseObject({})) });

/** The keys that platforms sign with. A list is fetched again when it is old, or lacks a key. */
export class PlatformKeys {
  private readonly byUrl = new Map<string, JWTVerifyGetKey>();

  of(platform: Platform): JWTVerifyGetKey {
    const { keys_url: url } = platform;
    const fetchKeys = async () =>
      Response.json(jsonIn(await request({ url }, confirmedHostsOf(platform)), KEY_SET));
    if (!this.byUrl.has(url)) {
      // Any wait between fetches would refuse the first launches after a platform changes its key.
      const options = { cooldownDuration: 0, [customFetch]: fetchKeys };
      this.byUrl.set(url, createRemoteJWKSet(new URL(url), options));
    }
    return this.byUrl.get(url)!;
  }
}
