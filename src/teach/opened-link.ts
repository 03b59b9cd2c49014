import { CLASS_REFUSALS } from '../protocol/classes/wording.js';
import { CallRefused } from '../runtime/classes/calls.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';
import type { Secrets } from './address-secrets.js';
import type { PageContext } from './page-context.js';
import type { Teacher } from './sign-in.js';
import { TEACH } from './wording.js';

const KEY = 'opened-link';

export type LinkChoice = 'tab' | 'browser' | 'neither';

/**
 * The link by which the page was opened. Its secret has left the address bar, so the tab keeps it
 * until the server has answered for it, even through a reload.
 */
export class OpenedLink {
  /** The link is not that of the teacher whom this browser remembers, so a choice is needed. */
  clash?: { opened: Teacher; remembered: Teacher };

  private secrets = keptInTab<Secrets>(KEY);
  private following?: Promise<void>;

  constructor(
    private readonly page: Pick<PageContext, 't' | 'signIn' | 'computer' | 'messages' | 'go'>,
  ) {}

  keep(secrets: Secrets | undefined): void {
    this.secrets = secrets;
    this.clash = undefined;
    keepInTab(KEY, secrets);
  }

  /** Acts on the link, once. If the server cannot be reached this throws, and can be tried again. */
  follow(): Promise<void> {
    return (this.following ??= this.followAll().finally(() => (this.following = undefined)));
  }

  choose(choice: LinkChoice): void {
    if (!this.clash) return;
    const { store } = this.page.signIn;
    const tokens = { token: this.clash.opened.token, hasCopy: true };
    if (choice === 'tab') store.writeForTab(tokens);
    if (choice === 'browser') store.writeForBrowser(tokens);
    this.keep(undefined);
  }

  /** Another link may be pasted while the server answers for one. */
  private async followAll(): Promise<void> {
    while (this.secrets && !this.clash) {
      const { secrets } = this;
      if (secrets.computer !== undefined) await this.page.computer.enter(secrets.computer);
      else if (secrets.teacher !== undefined) await this.followTeachers(secrets.teacher);
      else if (secrets.share) await this.followColleagues(secrets.share);
      else this.page.messages.warn(this.page.t(CLASS_REFUSALS.wrongShare));
      if (this.secrets === secrets && !this.clash) this.keep(undefined);
    }
  }

  private async followTeachers(token: string): Promise<void> {
    const { signIn, messages, t } = this.page;
    const remembered = await signIn.findTeacher();
    const opened = remembered?.token === token ? remembered : await signIn.tryToken(token);
    if (!opened) messages.warn(t(remembered ? TEACH.wrongLinkIgnored : CLASS_REFUSALS.wrongLink));
    else if (opened === remembered) signIn.noteCopy();
    else if (remembered) this.clash = { opened, remembered };
    else signIn.store.write({ token, hasCopy: true });
  }

  private async followColleagues(share: string): Promise<void> {
    const { signIn, messages, t } = this.page;
    try {
      const { classId } = await signIn.callAsAnyone('acceptShare', { share });
      this.page.go({ screen: 'class', classId, tab: 'homework' });
      messages.inform(t(TEACH.shareAccepted));
    } catch (error) {
      if (!(error instanceof CallRefused)) throw error;
      messages.warn(t(error.phrase));
    }
  }
}
