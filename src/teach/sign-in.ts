import { unpredictableText } from '../engine/random.js';
import type { Translator } from '../engine/translator.js';
import type { InputOf } from '../protocol/calls.js';
import type { NewcomerCalls } from '../protocol/classes/calls.js';
import type { Desk } from '../protocol/classes/records.js';
import { CallRefused, callServer } from '../runtime/classes/calls.js';
import { TokenStore } from './token-store.js';

export const isRefusal = (error: unknown, why: string) =>
  error instanceof CallRefused && error.why === why;

/** A token that works, and what it opens. */
export interface Teacher {
  token: string;
  desk: Desk;
}

/**
 * Finds out who the teacher is. A new token is always kept before it is sent, and an old one is
 * dropped only once a new one is known to work, so that a lost reply locks nobody out.
 */
export class SignIn {
  readonly store = new TokenStore();

  constructor(private readonly host: { t: Translator }) {}

  /** Gives undefined if the server does not know the token. */
  async tryToken(token: string | undefined): Promise<Teacher | undefined> {
    if (!token) return undefined;
    try {
      return { token, desk: await callServer('readDesk', {}, { token, t: this.host.t }) };
    } catch (error) {
      if (isRefusal(error, 'wrongLink')) return undefined;
      throw error;
    }
  }

  /** Gives the teacher whose token is kept here, if it works. */
  async findTeacher(): Promise<Teacher | undefined> {
    const { token, offered } = this.store.read();
    const teacher = (await this.tryToken(token)) ?? (await this.tryToken(offered));
    // Meanwhile the link may have been replaced or forgotten, here or in another tab.
    const kept = this.store.read();
    if (kept.token !== token || kept.offered !== offered) return this.findTeacher();
    if (teacher && teacher.token === offered) this.store.write({ token: offered });
    return teacher;
  }

  /** Makes a call that someone with no working token may make, and which gives them one. */
  async callAsAnyone<Name extends keyof NewcomerCalls>(name: Name, input: InputOf<Name>) {
    const known = await this.findTeacher();
    const token = known?.token ?? this.offerToken();
    const answer = await callServer(name, input, { token, t: this.host.t });
    if (!known) this.store.write({ token });
    return answer;
  }

  async replaceLink(token: string): Promise<void> {
    const offered = this.offerToken();
    try {
      await callServer('replaceLink', { token: offered }, { token, t: this.host.t });
    } catch (error) {
      // Perhaps only the reply was lost.
      if (!(await this.tryToken(offered))) throw error;
    }
    this.store.write({ token: offered });
  }

  noteCopy(): void {
    this.store.write({ ...this.store.read(), hasCopy: true });
  }

  /** An earlier offer is made again, as the server may yet take it up. */
  private offerToken(): string {
    const kept = this.store.read();
    const offered = kept.offered ?? unpredictableText();
    this.store.write({ ...kept, offered });
    return offered;
  }
}
