import { wording } from '../../engine/phrase.js';

export const ASKING = wording('asking', {
  continue: 'To main page',
  nextQuestion: 'Next question',
  asked: 'A question for {name}. {seconds} seconds.',
  answered: '{verdict|Wrong|Right|Out of time}. The answer is {answer}.',
  computerAnswered: '{name} answers {correct|wrongly|correctly}.',
  finalRound: 'The race is over. A final round of questions follows, and moves no token.',
});
