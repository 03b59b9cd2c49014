import { html } from 'lit';

/** Runs the requests of one part of the page, one at a time, and tells how the last one went. */
export class Sender {
  private news?: { content?: string | void; isProblem: boolean };
  private isSending = false;

  /** `refresh` reads again whatever a request may have changed, and draws it. */
  constructor(
    private readonly id: string,
    private readonly refresh: () => Promise<void>,
  ) {}

  /** `job` gives its news, or throws. This gives whether it ran and went well. */
  async send(job: () => Promise<string | void>): Promise<boolean> {
    if (this.isSending) return false;
    this.isSending = true;
    const news = await job().then(
      (content) => ({ content, isProblem: false }),
      ({ message }: Error) => ({ content: message, isProblem: true }),
    );
    this.news = news;
    await this.refresh();
    this.isSending = false;
    return !news.isProblem;
  }

  clearNews(): void {
    this.news = undefined;
  }

  drawNews() {
    const { content, isProblem } = this.news ?? {};
    return html`<div id=${this.id} class="news ${isProblem ? 'problem' : ''}" role="status">
      ${content}
    </div>`;
  }
}
