// The entry of a server's /learn page. It holds little else, so that an old browser can parse it.
import type { LearnPage } from '../learn/learn-page.js';

const page = document.querySelector<LearnPage>('chalk-learn')!;

/** A card's link holds a pupil's code, so it leaves the address bar before anything more is loaded. */
function takeFragment(): void {
  if (!location.hash) return;
  page.fragment = location.hash.slice(1);
  history.replaceState(null, '', location.pathname + location.search);
}

// The element is all that the page has, so a pupil can type their code straight away.
page.autofocus = true;
takeFragment();
addEventListener('hashchange', takeFragment);
void import('../learn/learn-page.js');
