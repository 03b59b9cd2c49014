import { pointText } from '../../engine/questions/placing.js';
import { tallyTopics, type Review } from '../../engine/questions/record.js';
import { isOff } from '../../ui/browser/storage.js';
import type { GameEventMap } from '../../ui/events.js';
import { keepResult, keptResults } from '../../ui/results/store.js';

type AnswerDetail = GameEventMap['game-answer']['detail'];

/** Gives the element that fired an event, even from inside a shadow root. */
export const originOf = (event: Event) => event.composedPath()[0] as Element & { storage?: string };

function responseText(response: NonNullable<AnswerDetail['response']>): string {
  const parts = [response].flat();
  return parts.map((part) => (Array.isArray(part) ? pointText(part) : part)).join(', ');
}

function reviewOf(answers: AnswerDetail[]): Review {
  return {
    topics: tallyTopics(answers),
    missed: answers
      .filter(({ correct }) => !correct)
      .map(({ question, response }) => ({
        question: { ...question, prompt: [question.prompt] },
        correct: false,
        response,
        said: response ? [responseText(response)] : undefined,
      })),
  };
}

/**
 * A game keeps its own results. This keeps those of any other source of the same events, such as a
 * page that passes them on from a frame.
 */
export function recordResults(options: AddEventListenerOptions, onEnd: () => void): void {
  let pendingAnswers: AnswerDetail[] = [];
  const onGameEnd = (event: GameEventMap['game-end']) => {
    const { game, matchId, reason, ms, standings } = event.detail ?? {};
    if (typeof matchId !== 'string' || !Array.isArray(standings)) return;
    if (!keptResults().some((result) => result.matchId === matchId)) {
      const { id: owner = '', storage } = originOf(event);
      const answers = pendingAnswers.filter((answer) => answer.matchId === matchId);
      const review = standings.map((_, seat) =>
        reviewOf(answers.filter(({ player }) => player === seat)),
      );
      keepResult({ game, matchId, owner, reason, ms, standings, review }, !isOff(storage));
    }
    pendingAnswers = pendingAnswers.filter((answer) => answer.matchId !== matchId);
    onEnd();
  };
  const onAnswer = ({ detail }: GameEventMap['game-answer']) => {
    if (detail?.question) pendingAnswers.push(detail);
  };
  document.addEventListener('game-answer', onAnswer, options);
  document.addEventListener('game-end', onGameEnd, options);
}
