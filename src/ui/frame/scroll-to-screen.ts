// Nothing is scrolled until someone has pressed something, so this comes with the second step of loading.
import { mainControlIn } from './focus-keeper.js';

export type Press = 'key' | 'pointer' | 'kit' | 'reload';

/** Brings as much of a game's new screen into the window as will fit. */
export function scrollToScreen(game: Element, screen: Element, by: Press): void {
  const root = game.shadowRoot!;
  const frame = root.querySelector('.frame');
  const card = screen.closest('.sheet, .card');
  const control = mainControlIn(root);
  const isQuestion = screen.matches('.card');
  // A kit's button is outside the game, so the focus has not followed.
  if (isQuestion && by === 'kit') control?.focus({ preventScroll: true });
  const isEnding = screen.matches('.ending');
  // Where not all of these fit in the window, the later ones win. The results are read from the
  // top.
  const wanted = [isEnding ? null : frame, card, (card ?? frame)?.firstElementChild];
  // At the end, a gradebook's line above the game says whether the score is safe.
  const above = game.previousElementSibling;
  if (isEnding && above?.localName === 'lms-reporter') wanted.push(above);
  // On a phone, a sprint's keypad would cover the foot of its question.
  wanted.push(root.querySelector('.figure, .keypad')?.closest('.sprint-card'));
  if (!isQuestion || by === 'key') wanted.push(control);
  for (const each of wanted) each?.scrollIntoView({ block: 'nearest' });
}
