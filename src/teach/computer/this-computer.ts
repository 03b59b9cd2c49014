import type { Translator } from '../../engine/translator.js';
import type { ComputerCalls, ComputerStatus } from '../../protocol/computer.js';
import { OWN_SERVER, postToServer } from '../../runtime/classes/calls.js';
import { saveAttachment } from '../../runtime/classes/attachment.js';
import { isOnlyHere } from '../../runtime/room/addresses.js';
import { store, stored, unstore } from '../../ui/browser/storage.js';
import { isRefusal, type SignIn, type Teacher } from '../sign-in.js';

const KEY = 'computer-pass';

interface Host {
  readonly t: Translator;
  readonly signIn: SignIn;
  readonly data: { readonly server?: { isDownload?: boolean } };
}

/** The page's dealings with the download's server, in a browser that the download has opened. */
export class ThisComputer {
  /** It is absent unless this browser has a pass that works. */
  status?: ComputerStatus;

  /** This stands in where the browser refuses to store anything. */
  private unstoredPass?: string;

  constructor(private readonly host: Host) {}

  /** The page is on the computer that runs the download, so starting that leads back here. */
  get isHere(): boolean {
    return !!this.status || (!!this.host.data.server?.isDownload && isOnlyHere(OWN_SERVER));
  }

  /** A used ticket, as from the browser's history, leaves any pass that is kept as it is. */
  async enter(ticket: string): Promise<void> {
    if (!this.host.data.server?.isDownload) return;
    const { pass } = (await this.unlessRefused(this.call('enter', {}, ticket))) ?? {};
    if (pass) this.unstoredPass = store(KEY, pass) ? undefined : pass;
  }

  forget(): void {
    this.status = undefined;
    this.unstoredPass = undefined;
    unstore(KEY);
  }

  call<Name extends keyof ComputerCalls>(
    name: Name,
    input: Parameters<ComputerCalls[Name]>[0],
    token = this.pass,
  ): Promise<ReturnType<ComputerCalls[Name]>> {
    return postToServer(`computer/${name}`, input, { token, t: this.host.t });
  }

  /** If this fails, only a later warning is lost, so the printing goes on. */
  noteCardsPrinted(): void {
    this.call('noteCards', {}).catch(() => {});
  }

  /** Gives the name of the file. */
  saveBackup(): Promise<string> {
    const { t } = this.host;
    return postToServer('computer/backup', {}, { token: this.pass, t, read: saveAttachment });
  }

  /** Gives the teacher whom the browser remembers or, failing that, the computer's usual one. */
  async findTeacher(): Promise<Teacher | undefined> {
    const { signIn } = this.host;
    const { token: before } = signIn.store.read();
    const teacher = await signIn.findTeacher();
    await this.readStatus(teacher);
    // Meanwhile a class may have been made, or a link opened, here or in another tab.
    const { token, offered } = signIn.store.read();
    if (teacher || !this.status || token !== before) return teacher;
    if (!this.status.usualTeacher) {
      // A token that has been refused would be tried at every reading, which looks like guessing.
      if (token) signIn.store.write({ offered });
      return undefined;
    }
    const usual = await signIn.tryToken(await this.signInAs(this.status.usualTeacher));
    await this.readStatus(usual);
    return usual;
  }

  /** Gives the token, which the browser then remembers. */
  async signInAs(id: string): Promise<string> {
    const { token } = await this.call('teacherToken', { id });
    this.host.signIn.store.write({ token });
    return token;
  }

  /** It is read each time, as the tab that a later start opens keeps a new one. */
  private get pass(): string | undefined {
    return this.unstoredPass ?? stored(KEY) ?? undefined;
  }

  private async readStatus(teacher: Teacher | undefined): Promise<void> {
    const { data, signIn } = this.host;
    const input = { token: teacher?.token, isUsual: !signIn.store.isForTabOnly };
    const mayAsk = data.server?.isDownload && this.pass;
    const status = mayAsk ? await this.unlessRefused(this.call('status', input)) : undefined;
    // The pass may have been forgotten while the server answered.
    this.status = this.pass ? status : undefined;
  }

  private async unlessRefused<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await call;
    } catch (error) {
      if (isRefusal(error, 'notComputer')) return undefined;
      throw error;
    }
  }
}
