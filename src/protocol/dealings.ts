// Which questions differ from pupil to pupil, for whatever counts or shows them together.
import { familyOf } from '../engine/questions/catalogue.js';
import { idInBank, isDealt } from '../engine/questions/ids.js';

/** Whether it is one of many with other numbers: from a built-in family, or from a template. */
export const hasOwnNumbers = (question: { id: string }) =>
  isDealt(question) || !!familyOf(question);

/** What all the dealings of a question share: its family's name, or its id in its bank. */
export const originOf = (question: { id: string }): string =>
  familyOf(question)?.name ?? idInBank(question);
