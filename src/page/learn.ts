// The entry of a server's /learn page. It holds little else, so that an old browser can parse it.
import type { LearnPage } from '../learn/learn-page.js';

/** A card's link holds a pupil's code, so it leaves the address bar before anything more is loaded. */
function takeFragment(): void {
  if (!location.hash) return;
  document.querySelector<LearnPage>('chalk-learn')!.fragment = location.hash.slice(1);
  history.replaceState(null, '', location.pathname + location.search);
}

takeFragment();
addEventListener('hashchange', takeFragment);
void import('../learn/learn-page.js');
