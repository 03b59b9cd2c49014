import type { ReactiveControllerHost } from 'lit';
import type { Form } from '../../banks/editing.js';
import type { Original } from '../../banks/read-answers.js';
import type { Translator } from '../../engine/translator.js';
import { performInBackground } from '../background/in-background.js';
import type { Preview, PreviewRequest } from './preview.js';

/** Typing must stop for this long before the form is read. */
const PAUSE_MS = 200;

/** Keeps a preview of the open question up to date, without holding up the typing. */
export class Previewer {
  /** It is absent until the question has first been read. Through a fault it keeps its last samples. */
  preview?: Preview;

  private round = 0;
  /** The latest request, as text. What comes of any other is out of date. */
  private wanted?: string;
  private timer?: ReturnType<typeof setTimeout>;
  /** One form is read at a time, so that a slow one cannot start many workers. */
  private queue = Promise.resolve();

  constructor(
    private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'> & { t: Translator },
  ) {}

  /** It may be called at every drawing, as it does nothing unless the samples could differ. */
  follow(written: Form, original: Original): void {
    const { round } = this;
    const form = { ...written, topic: '', level: '', seconds: '' };
    const wanted = JSON.stringify([form, round, this.host.t.tag]);
    if (wanted === this.wanted) return;
    const enqueue = () => {
      const read = () => this.read({ form, original, round }, wanted);
      this.queue = this.queue.then(read, read);
    };
    clearTimeout(this.timer);
    this.timer = setTimeout(enqueue, this.wanted ? PAUSE_MS : 0);
    this.wanted = wanted;
  }

  dealOthers(): void {
    this.round++;
    this.wanted = undefined;
    this.host.requestUpdate();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.preview = undefined;
    this.wanted = undefined;
    this.round = 0;
  }

  private async read(request: PreviewRequest, wanted: string): Promise<void> {
    if (wanted !== this.wanted) return;
    const { tag, translations } = this.host.t;
    const language = { tag, translations };
    const preview = await performInBackground('preview', { ...request, language });
    if (wanted !== this.wanted) return;
    const samples = preview.fault ? (this.preview?.samples ?? []) : preview.samples;
    this.preview = { ...preview, samples };
    this.host.requestUpdate();
  }
}
