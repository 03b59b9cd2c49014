import { html } from 'lit';
import type { AdminLti, PlatformValues } from '../../../protocol/lti/admin.js';
import { drawCopyField } from '../copy-field.js';
import type { AdminPage } from '../page.js';
import { Sender } from '../sender.js';
import { drawFields, fieldIn, fillIn, IDENTITY, onSubmit, valuesIn } from './platform-form.js';
import { ADMIN_LTI } from './wording.js';

const { byHand: BY_HAND, form: FORM } = ADMIN_LTI;

const TOOL_URLS = ['launchUrl', 'loginUrl', 'keysUrl', 'canvasUrl'] as const;

/** Every school that Instructure hosts has these. Its grades and lists are on a host of its own. */
const HOSTED_CANVAS = {
  issuer: 'https://canvas.instructure.com',
  authUrl: 'https://sso.canvaslms.com/api/lti/authorize_redirect',
  tokenUrl: 'https://sso.canvaslms.com/login/oauth2/token',
  keysUrl: 'https://sso.canvaslms.com/api/lti/security/jwks',
} satisfies Partial<PlatformValues>;

function fillInCanvas({ target }: Event): void {
  const form = (target as HTMLButtonElement).form!;
  fillIn(form, { ...HOSTED_CANVAS, name: valuesIn(form).name || 'Canvas' });
  fieldIn(form, 'clientId').focus();
}

/** For a platform with no dynamic registration: the values that go to it, and that come from it. */
export class ManualRegistration {
  private readonly sender: Sender;

  constructor(
    private readonly page: AdminPage,
    refresh: () => Promise<void>,
  ) {
    this.sender = new Sender('add-news', refresh);
  }

  private add(form: HTMLFormElement, { platforms }: AdminLti) {
    const { call, t } = this.page;
    const values = valuesIn(form);
    return this.sender.send(async () => {
      // The server would replace that platform, which is not what Add leads anyone to expect.
      if (platforms.some((listed) => IDENTITY.every((name) => listed[name] === values[name])))
        throw new Error(t(FORM.listed));
      await call('PUT', 'lti/platforms', values);
      form.reset();
      return t(FORM.added);
    });
  }

  private drawToolValues({ tool, canvas }: AdminLti) {
    const { page } = this;
    const words = page.t(BY_HAND);
    const action = page.t(ADMIN_LTI.copy);
    const json = JSON.stringify(canvas, null, 2);
    return html`<div class="stack">
      <h3>${words.give}</h3>
      ${TOOL_URLS.map((name) => drawCopyField(page, { id: `tool-${name}`, ...words[name], text: tool[name], action }))}
      ${drawCopyField(page, { id: 'tool-json', label: words.canvasJson, text: json, action })}
    </div>`;
  }

  private drawForm(lti: AdminLti) {
    const { t } = this.page;
    return html`<form
      id="add"
      class="stack"
      aria-labelledby="add-title"
      @submit=${onSubmit((form) => this.add(form, lti))}
    >
      <h3 id="add-title">${t(BY_HAND.take)}</h3>
      <div>
        <button type="button" class="second" aria-describedby="canvas-hint" @click=${fillInCanvas}>
          ${t(FORM.fillCanvas)}
        </button>
        <p id="canvas-hint" class="soft">${t(FORM.canvasHint)}</p>
      </div>
      ${drawFields('add', [], t)}
      <div><button>${t(FORM.add)}</button>${this.sender.drawNews()}</div>
    </form>`;
  }

  draw(lti: AdminLti) {
    return html`<details>
      <summary>${this.page.t(BY_HAND.title)}</summary>
      <div class="panel">${this.drawToolValues(lti)} ${this.drawForm(lti)}</div>
    </details>`;
  }
}
