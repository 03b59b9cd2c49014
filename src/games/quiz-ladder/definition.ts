import type { QuizLadder } from '../../engine/quiz-ladder/rules.js';
import { OPTIONS, readSettings, SEATING } from '../../engine/quiz-ladder/settings.js';
import type { GameDefinition } from '../definition.js';
import { POINTS, QUIZ_LADDER, TITLES } from './wording.js';

const tag = 'quiz-ladder-board';

export const quizLadderDefinition: GameDefinition<QuizLadder> = {
  tag,
  words: { ...QUIZ_LADDER, title: TITLES[tag], points: POINTS[tag] },
  seating: SEATING,
  options: OPTIONS,
  actionFields: { response: 'response' },
  features: { questions: 'always', turns: true },
  preview(options, seed, t) {
    const { seats, rules } = readSettings(options, seed, t);
    return { seats, takesComputers: !rules.manualTurns, asksQuestions: true };
  },
  load: {
    cover: async () => (await import('./cover.js')).cover,
    rules: async () => (await import('./rules.js')).rules,
    renderer: async () => (await import('./renderer/index.js')).renderer,
    form: async () => (await import('./form.js')).form,
    serverRules: async () => (await import('../../engine/quiz-ladder/server-rules.js')).serverRules,
    sprint: async () => (await import('./sprint/index.js')).sprint,
    projector: async () => (await import('./sprint/projector.js')).projector,
    prediction: async () => (await import('../../engine/quiz-ladder/prediction.js')).prediction,
    compaction: async () => (await import('../../engine/quiz-ladder/compaction.js')).compaction,
    kit: async () => (await import('./kit/script.js')).script,
  },
};
