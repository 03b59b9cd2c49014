/**
 * A `touchstart` listener for a surface that is dragged. Even with `touch-action: none`, Chromium
 * takes a quick drag for a fling, and spends the next tap on stopping it.
 */
export const stopFling = {
  passive: false,
  handleEvent(event: Event) {
    if (event.cancelable) event.preventDefault();
  },
};
