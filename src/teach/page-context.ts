import type { Translator } from '../engine/translator.js';
import type { ThisComputer } from './computer/this-computer.js';
import type { TeachContext } from './context.js';
import type { SignIn } from './sign-in.js';

/** What the page's own parts are given, which a screen about a class or the library never needs. */
export interface PageContext extends TeachContext {
  readonly t: Translator;
  readonly signIn: SignIn;
  readonly computer: ThisComputer;
  readonly needsPassphrase: boolean;
  requestUpdate(): void;
}
