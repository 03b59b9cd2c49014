import type { AnswerCalls } from '../../../protocol/classes/answers.js';
import type { ClassContext, Handlers } from './handler.js';

export const ANSWER_HANDLERS: Handlers<keyof AnswerCalls, ClassContext> = {};
