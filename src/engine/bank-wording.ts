import { wording } from './phrase.js';

export const BANK_WORDING = wording('bankOption', {
  accepts: 'a list of one or more questions from readQuestions or loadTopics',
});
