export interface Tab {
  /** Whether it has work that the platform does not have yet. */
  hasUnsentWork(): boolean;
  /** Tells it to write nothing more. */
  giveWay(): void;
}

/**
 * A platform gives each tab its own copy of the learner's record, so an older tab would overwrite a
 * newer one's score, and its count of games. The tab opened last takes over, unless another has work
 * still to send.
 */
export function takeOverFromOtherTabs(learner: string, tab: Tab, signal: AbortSignal): void {
  const channel = new BroadcastChannel(
    `chalkplay:gradebook:${location.pathname}${location.search}:${learner}`,
  );
  channel.onmessage = ({ data }) => {
    if (data === 'opened' && tab.hasUnsentWork()) return channel.postMessage('busy');
    channel.close();
    tab.giveWay();
  };
  channel.postMessage('opened');
  signal.addEventListener('abort', () => channel.close());
}
