import { html } from 'lit';
import type { AdminLti, PlatformValues } from '../../../protocol/lti/admin.js';
import { drawCopyField } from '../copy-field.js';
import type { AdminPage } from '../page.js';
import { Sender } from '../sender.js';
import { drawFields, fieldIn, fillIn, IDENTITY, onSubmit, valuesIn } from './platform-form.js';
import { ADMIN_LTI } from './wording.js';

const { byHand: BY_HAND, form: FORM } = ADMIN_LTI;

const TOOL_VALUES = [
  'launchUrl',
  'loginUrl',
  'keysUrl',
  'custom',
  'canvasUrl',
  'canvasJson',
] as const;

/** Every school that Instructure hosts has these. Its grades and lists are on a host of its own. */
const HOSTED_CANVAS = {
  issuer: 'https://canvas.instructure.com',
  authUrl: 'https://sso.canvaslms.com/api/lti/authorize_redirect',
  tokenUrl: 'https://sso.canvaslms.com/login/oauth2/token',
  keysUrl: 'https://sso.canvaslms.com/api/lti/security/jwks',
} satisfies Partial<PlatformValues>;

/** Every platform is to send the custom parameters that Canvas's JSON asks for. */
const customParametersIn = (canvas: { custom_fields?: object }) =>
  Object.entries(canvas.custom_fields ?? {})
    .map((pair) => pair.join('='))
    .join('\n');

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
    const action = page.t(ADMIN_LTI.copy);
    const texts = {
      ...tool,
      custom: customParametersIn(canvas),
      canvasJson: JSON.stringify(canvas, null, 2),
    };
    const drawValue = (name: (typeof TOOL_VALUES)[number]) =>
      drawCopyField(page, {
        id: `tool-${name}`,
        ...page.t(BY_HAND[name]),
        text: texts[name],
        action,
      });
    return html`<div class="stack">
      <h3>${page.t(BY_HAND.give)}</h3>
      ${TOOL_VALUES.map(drawValue)}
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
