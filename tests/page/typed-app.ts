// Compiled against the built package, as an app that depends on it would be.
import 'chalkplay/quiz-ladder-board';
import { createMatch, quizLadderGame, type QuizLadderHappening } from 'chalkplay/engine';
import { loadTopics } from 'chalkplay/questions';

const game = document.createElement('quiz-ladder-board');
game.players = ['Ana', 'Ben'];
game.play({ type: 'answer', response: '1/2' });
// @ts-expect-error -- there is no such action
game.play({ type: 'fly' });

document.addEventListener('game-end', ({ detail }) => detail.standings[0]?.score?.toFixed(2));
// @ts-expect-error -- a score has no standings
game.addEventListener('game-score', ({ detail }) => detail.standings);

createMatch(quizLadderGame, { players: 2, board: 'random' }).standings();

const sprint = createMatch(quizLadderGame, { pace: 'sprint', bank: await loadTopics(['algebra']) });
export const happenings: QuizLadderHappening[] = sprint.play({ type: 'answer', response: '4' });
