// The script of the pages between a login and its launch, where cookies do not work.
import type { LoginStep } from '../protocol/lti/launch.js';
import { relayFromNewWindow } from '../runtime/lti/deep-link.js';
import { keepOnPlatform, takeFromPlatform } from '../runtime/lti/platform-storage.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';

const step: LoginStep = JSON.parse(document.body.dataset.step!);
const { storage } = step;
const key = `login:${step.state}`;

/** Shows one of the page's parts in place of the others, and names the page after it. */
function show(id: string): HTMLElement {
  for (const part of document.querySelectorAll<HTMLElement>('main > *'))
    part.hidden = part.id !== id;
  const heading = document.querySelector<HTMLElement>(`#${id} h1`)!;
  document.title = heading.textContent!;
  return heading;
}

function offerNewWindow(): void {
  show('in-frame');
  // A platform answers each login only once, so a second press would open a window with its error.
  addEventListener('submit', () => show('moved').focus(), { once: true });
  relayFromNewWindow();
}

/** With nowhere to keep the proof the login stops here, as nothing could tie the launch to it. */
async function keepProof(proof: string, next: string): Promise<void> {
  keepInTab(key, proof);
  // A frame's own storage may not outlast its visit to the platform, so both are used.
  const isOnPlatform = !!storage && (await keepOnPlatform(storage, key, proof));
  if (isOnPlatform || keptInTab(key) === proof) return location.replace(next);
  if (window.parent === window) show('in-window');
  else offerNewWindow();
}

/**
 * A form that is posted once its page has loaded adds to the history, and Back would then post a
 * spent launch. A page has not loaded while one of its frames is still being written.
 */
function delayLoad(): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  document.body.appendChild(frame).contentDocument?.open();
}

/** The launch is posted even with no proof, so that it is the server that refuses it. */
async function showProof(): Promise<void> {
  delayLoad();
  const onPlatform = storage && (await takeFromPlatform(storage, key));
  const form = document.querySelector('form')!;
  form.querySelector<HTMLInputElement>('[name=proof]')!.value = keptInTab(key) ?? onPlatform ?? '';
  keepInTab(key);
  form.submit();
}

void (step.type === 'keep' ? keepProof(step.proof, step.next) : showProof());
