import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../engine/translator.js';
import { LEARN } from './wording.js';

export const drawRememberMe = (isOn: boolean, change: (isOn: boolean) => void, t: Translator) =>
  html`<div class="remember">
    <input
      id="remember"
      type="checkbox"
      aria-describedby="remember-hint"
      .checked=${live(isOn)}
      @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}
    />
    <label for="remember">${t(LEARN.remember)}</label>
    <p id="remember-hint" class="soft hint">${t(LEARN.rememberHint)}</p>
  </div>`;
