import type { Answered } from '../../engine/questions/record.js';
import type { Pupil } from '../../engine/questions/attempt.js';
import type { GameTypes } from '../../engine/game.js';
import { unseal, type Saved } from '../../engine/save.js';
import type { Answer } from '../../lms/scorm/interaction-text.js';
import type { AnyGame } from '../../runtime/game-element.js';
import { readable } from '../../ui/question/readable.js';

type AnswerEvent = Omit<Answered, 'type'>;

/** The event leaves out the right answer and flattens the mathematics, but the save has both whole. */
function markBehind({ player, question }: AnswerEvent, game: AnyGame) {
  const [save, rules] = [game.save(), game.lobby.session?.renderer.game];
  if (!save || !rules) return undefined;
  const { state } = unseal<Saved<GameTypes['state']>>(rules.tag, save);
  const pupil = rules.limits?.(state).pupils?.[player] as Pupil | undefined;
  return pupil?.marks.filter((mark) => mark.question.id === question.id).at(-1);
}

/** An answer as a teacher would want to read it. */
export function describeAnswer(event: AnswerEvent, game: AnyGame): Answer {
  const { question, response, correct, ms } = event;
  const mark = markBehind(event, game);
  const asGiven = [response ?? []]
    .flat()
    .map((part) => (Array.isArray(part) ? `(${part.join(', ')})` : part))
    .join('; ');
  // What was typed is kept letter for letter, but a choice may be in TeX.
  const mayHoldChoice = /^(choice|gaps)$/.test(mark?.question.key.kind ?? '');
  return {
    question: { id: question.id, prompt: mark ? readable(mark.question.prompt) : question.prompt },
    response: mayHoldChoice && mark?.said ? readable(mark.said) : asGiven,
    rightAnswer: mark ? readable(mark.question.answer) : '',
    correct,
    ms,
  };
}
