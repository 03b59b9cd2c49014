// Takes a teacher's pick back to the platform, which waits for it in the frame that it opened.
import type { DeepLinkReply } from '../../protocol/lti/launch.js';
import { postForm } from './post-form.js';

const SUBJECT = 'chalkplay.reply';

const post = ({ url, jwt }: DeepLinkReply) => postForm(url, { JWT: jwt });

/** Whether this window was opened by a frame that could keep nothing, and is still waiting there. */
function isFrameWaiting(): boolean {
  try {
    return !!window.opener?.document.body.dataset.step;
  } catch {
    // The window was opened by a page of another site.
    return false;
  }
}

export function returnToPlatform(reply: DeepLinkReply): void {
  if (!isFrameWaiting()) return post(reply);
  window.opener.postMessage({ subject: SUBJECT, reply }, location.origin);
  window.close();
}

/** Has this frame pass on the pick that a teacher makes in the new window that it opens. */
export function relayFromNewWindow(): void {
  addEventListener('message', ({ origin, data }) => {
    if (origin === location.origin && data?.subject === SUBJECT) post(data.reply);
  });
}
