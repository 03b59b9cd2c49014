import { pointText } from '../../engine/questions/placing.js';
import { tallyTopics, type Review } from '../../engine/questions/record.js';
import type { GameEventMap } from '../../ui/events.js';
import { keepResult, keptResults } from '../../ui/results/store.js';
import { isOff } from '../../ui/browser/storage.js';

type Heard = GameEventMap['game-answer']['detail'];

export const sourceOf = (event: Event) => event.composedPath()[0] as Element & { storage?: string };

function reviewOf(answers: Heard[]): Review {
  return {
    topics: tallyTopics(answers),
    missed: answers
      .filter(({ correct }) => !correct)
      .map(({ question, response }) => ({
        question: { ...question, prompt: [question.prompt] },
        correct: false,
        response,
        said: response
          ? [
              [response]
                .flat()
                .map((each) => (Array.isArray(each) ? pointText(each) : each))
                .join(', '),
            ]
          : undefined,
      })),
  };
}

/**
 * A game keeps its own results. This keeps those of any other source of the same events, such as a
 * page that passes them on from a frame.
 */
export function recordResults(options: AddEventListenerOptions, onEnd: () => void): void {
  let heard: Heard[] = [];
  const hearEnd = (event: GameEventMap['game-end']) => {
    const { game, matchId, reason, ms, standings } = event.detail ?? {};
    if (typeof matchId !== 'string' || !Array.isArray(standings)) return;
    if (!keptResults().some((result) => result.matchId === matchId)) {
      const { id: owner = '', storage } = sourceOf(event);
      const answers = heard.filter((answer) => answer.matchId === matchId);
      const review = standings.map((_, seat) =>
        reviewOf(answers.filter(({ player }) => player === seat)),
      );
      keepResult({ game, matchId, owner, reason, ms, standings, review }, !isOff(storage));
    }
    heard = heard.filter((answer) => answer.matchId !== matchId);
    onEnd();
  };
  document.addEventListener(
    'game-answer',
    ({ detail }) => detail?.question && heard.push(detail),
    options,
  );
  document.addEventListener('game-end', hearEnd, options);
}
