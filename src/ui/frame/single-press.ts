const buttonOf = (event: Event) =>
  event.composedPath().find((node) => node instanceof HTMLButtonElement);

/**
 * The next button often takes the last one's place, so the second half of a double click, or a held
 * Enter key, would press that too. Buttons marked `data-repeats` are meant to be pressed fast.
 */
export function allowSinglePresses(host: HTMLElement): void {
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  let swallowsSecondClick = false;
  const onClick = (event: MouseEvent) => {
    if (event.detail === 2 && swallowsSecondClick) return swallow(event);
    const button = buttonOf(event);
    swallowsSecondClick = !!button && !button.hasAttribute('data-repeats');
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter') swallow(event);
  };
  host.addEventListener('click', onClick, { capture: true });
  host.addEventListener('keydown', onKey, { capture: true });
}
