const buttonOf = (event: Event) =>
  event.composedPath().find((node) => node instanceof HTMLButtonElement);

/**
 * The next button often takes the last one's place, so the second half of a double click, or a held
 * Enter key, would press that too. Keys marked `data-repeats` are meant to be pressed fast.
 */
export function allowSinglePresses(host: HTMLElement): void {
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  let pressedButton = false;
  host.addEventListener(
    'click',
    (event) => {
      if (event.detail === 2 && pressedButton) return swallow(event);
      pressedButton = buttonOf(event)?.hasAttribute('data-repeats') === false;
    },
    true,
  );
  host.addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && swallow(event),
    true,
  );
}
