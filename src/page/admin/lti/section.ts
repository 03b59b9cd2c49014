// The part of the administrator's page about learning platforms.
import { html } from 'lit';
import type { Phrase } from '../../../engine/phrase.js';
import type { AdminLti } from '../../../protocol/lti/admin.js';
import { CallRefused } from '../../../runtime/classes/calls.js';
import type { AdminPage } from '../page.js';
import { Invitation } from './invitation.js';
import { ManualRegistration } from './manual-registration.js';
import { PlatformList } from './platform-list.js';
import { SigningKeys } from './signing-keys.js';
import { ADMIN_LTI } from './wording.js';

/** How to turn LTI on, by the name of the refusal that says that it is off. */
const WAYS_ON: Record<string, Phrase> = { ltiOff: ADMIN_LTI.off, noClasses: ADMIN_LTI.noClasses };

export class AdminLtiSection {
  private lti?: AdminLti;
  private wayOn?: Phrase;
  /** Why it could not be read. It is shown only if there is no earlier reading to show. */
  private problem?: string;
  private readingsBegun = 0;
  private readingShown = 0;

  private readonly invitation: Invitation;
  private readonly manualRegistration: ManualRegistration;
  private readonly platformList: PlatformList;
  private readonly signingKeys: SigningKeys;

  constructor(private readonly page: AdminPage) {
    const refresh = () => this.refresh();
    this.invitation = new Invitation(page, refresh);
    this.manualRegistration = new ManualRegistration(page, refresh);
    this.platformList = new PlatformList(page, refresh);
    this.signingKeys = new SigningKeys(page, refresh);
  }

  /** Until the server has answered, LTI is neither on nor off. */
  get isOn(): boolean {
    return !!this.lti;
  }

  get isOff(): boolean {
    return !!this.wayOn;
  }

  async refresh(): Promise<void> {
    const reading = ++this.readingsBegun;
    try {
      const lti = await this.page.call<AdminLti>('GET', 'lti');
      // A slow answer from before a change must not replace one from after it.
      if (reading > this.readingShown) this.accept(lti, reading);
    } catch (error) {
      this.problem = (error as Error).message;
      this.wayOn = error instanceof CallRefused ? WAYS_ON[error.why] : undefined;
      if (this.wayOn) this.lti = undefined;
    }
    this.page.redraw();
  }

  private accept(lti: AdminLti, reading: number): void {
    this.platformList.update(lti.platforms);
    this.lti = lti;
    this.wayOn = undefined;
    this.readingShown = reading;
  }

  private drawParts(lti: AdminLti) {
    return html`<p>${this.page.t(ADMIN_LTI.about)}</p>
      ${this.invitation.draw()} ${this.manualRegistration.draw(lti)} ${this.platformList.draw()}
      ${this.signingKeys.draw(lti.keys)}`;
  }

  draw() {
    const { lti, wayOn, problem } = this;
    const { t } = this.page;
    if (!lti && !problem) return null;
    return html`<section id="lti">
      <h2>${t(ADMIN_LTI.title)}</h2>
      ${lti ? this.drawParts(lti) : html`<p>${wayOn ? t(wayOn) : problem}</p>`}
    </section>`;
  }
}
