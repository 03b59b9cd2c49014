import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { BANK } from './wording.js';

/** What the picker reads and calls. `BankController` is behind it. */
export interface PickableBank {
  readonly questions?: unknown;
  readonly report: unknown;
  readonly takesFiles: boolean;
  takeFile(file?: File): void;
  forgetFile(): void;
}

/** For the set-up screen: what was read, and a way to pick a file or to put it away. */
export function drawFilePicker(bank: PickableBank, t: Translator) {
  if (!bank.takesFiles) return bank.report;
  const onPick = ({ target }: Event) => bank.takeFile((target as HTMLInputElement).files?.[0]);
  const picker = html`<label class="picker soft">
    <input type="file" class="unseen" @change=${onPick} />${t(BANK.choose)}
  </label>`;
  const forget = html`<button class="picker soft" @click=${() => bank.forgetFile()}>
    ${t(BANK.forget)}
  </button>`;
  return [bank.report, bank.questions ? forget : picker];
}
