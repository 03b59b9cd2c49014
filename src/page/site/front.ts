// The script of the site's front page. The address's `#` names the game that is open, so that Back
// leaves a game, and a reload comes back to it.
import { noteFinishedGames, restartIfFinished } from './finished-games.js';
import './language.js';
import { offerSnippet } from './snippet.js';

const stage = document.querySelector<HTMLElement>('.stage')!;
const table = stage.querySelector('.table')!;
const templates = [...document.querySelectorAll<HTMLTemplateElement>('template[data-game]')];

/** The link that opened the game, which takes the focus back. */
let opener: HTMLElement | undefined;

/** The module is lighter, but a page that is opened from a disk may load only the plain script. */
function loadLibrary(): void {
  const script = document.createElement('script');
  const isOnDisk = location.protocol === 'file:';
  script.src = isOnDisk ? 'dist/chalkplay.classic.js' : 'dist/chalkplay.js';
  if (!isOnDisk) script.type = 'module';
  const showFailure = () => stage.classList.add('failed');
  script.onerror = showFailure;
  // A game that never loaded has only the library's own message, which is for a developer.
  table.addEventListener('game-error', ({ target }) => {
    if (!(target as Element).matches(':defined')) showFailure();
  });
  document.head.append(script);
}

function showWhatTheAddressNames(): void {
  const template = templates.find(({ dataset }) => location.hash === `#${dataset.game}`);
  const wasPlaying = !stage.hidden;
  if (template && !wasPlaying) opener = document.activeElement as HTMLElement;
  stage.hidden = !template;
  document.body.classList.toggle('playing', !!template);
  for (const link of stage.querySelectorAll<HTMLAnchorElement>('nav a')) {
    if (link.hash === location.hash) link.setAttribute('aria-current', 'page');
    else link.removeAttribute('aria-current');
  }
  // A game saves itself as it is played, and takes its save up when it is put back.
  table.replaceChildren(template ? document.importNode(template.content, true) : '');
  if (template) {
    // A game takes the focus only if nothing else has it.
    (document.activeElement as HTMLElement | null)?.blur();
    scrollTo(0, 0);
  } else if (wasPlaying) opener?.focus();
}

loadLibrary();
offerSnippet(document.querySelector('.snippet')!);
noteFinishedGames();
addEventListener('hashchange', () => {
  showWhatTheAddressNames();
  if (table.firstElementChild) void restartIfFinished(table.firstElementChild);
});
showWhatTheAddressNames();
