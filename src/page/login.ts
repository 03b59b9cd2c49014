// The script of the pages between a login and its launch, where cookies do not work.
import type { LoginStep } from '../protocol/lti/launch.js';
import { relayFromNewWindow } from '../runtime/lti/deep-link.js';
import { keepOnPlatform, takeFromPlatform } from '../runtime/lti/platform-storage.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';

const step: LoginStep = JSON.parse(document.body.dataset.step!);
const { storage } = step;
const key = `login:${step.state}`;

/** With nowhere to keep the proof the login stops here, as nothing could tie the launch to it. */
async function keepProof(proof: string, next: string): Promise<void> {
  keepInTab(key, proof);
  // A frame's own storage may not outlast its visit to the platform, so both are used.
  const isOnPlatform = !!storage && (await keepOnPlatform(storage, key, proof));
  if (isOnPlatform || keptInTab(key) === proof) return location.replace(next);
  document.getElementById('opening')!.hidden = true;
  document.getElementById(window.parent === window ? 'in-window' : 'in-frame')!.hidden = false;
  relayFromNewWindow();
}

/** The launch is posted even with no proof, so that it is the server that refuses it. */
async function showProof(): Promise<void> {
  const onPlatform = storage && (await takeFromPlatform(storage, key));
  const form = document.querySelector('form')!;
  form.querySelector<HTMLInputElement>('[name=proof]')!.value = keptInTab(key) ?? onPlatform ?? '';
  keepInTab(key);
  form.submit();
}

void (step.type === 'keep' ? keepProof(step.proof, step.next) : showProof());
