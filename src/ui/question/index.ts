// Everything that asking a question needs. It downloads only for a match that has questions.
import { useAnswerReader } from './asking.js';
import './question-screen.js';
import { readable } from './readable.js';

export { QUESTION_PROVIDER } from './marking.js';

useAnswerReader(readable);
