import type { ReactiveElement } from 'lit';

/** Moves the focus within a teacher's screen, once the control that is to get it has been drawn. */
export class FocusMover {
  private beforeMessage?: HTMLElement;

  constructor(private readonly host: Pick<ReactiveElement, 'renderRoot' | 'updateComplete'>) {}

  async moveTo(selector: string): Promise<void> {
    await this.whenDrawn();
    this.find(selector)?.focus();
  }

  /** Tells that the teacher has not gone on to anything else since pressing a control in there. */
  isLostOrWithin(selector: string): boolean {
    const { activeElement } = this.host.renderRoot.getRootNode() as ShadowRoot;
    return activeElement
      ? !!activeElement.closest(selector)
      : document.activeElement === document.body;
  }

  /** Notes the control that the focus left when it entered the message. */
  remember(control: HTMLElement): void {
    this.beforeMessage = control;
  }

  /** Returns to the remembered control. If that was a question's and has gone, the nearest is used. */
  async moveBack(options: FocusOptions): Promise<void> {
    await this.whenDrawn();
    const before = this.beforeMessage;
    const isUsable = before?.isConnected && before.tabIndex >= 0;
    const control = isUsable ? before : this.find('#add-question');
    control?.focus(options);
  }

  private find(selector: string): HTMLElement | null {
    return this.host.renderRoot.querySelector<HTMLElement>(selector);
  }

  /** Inner elements, such as the question list, draw themselves a moment after their owner. */
  private async whenDrawn(): Promise<void> {
    await this.host.updateComplete;
    const all = [...this.host.renderRoot.querySelectorAll('*')] as Partial<ReactiveElement>[];
    await Promise.all(all.flatMap(({ updateComplete }) => updateComplete ?? []));
  }
}
