// Makes a game of the questions that a class has missed.
import { sourcesIn } from '../../banks/pictures.js';
import { GameError } from '../../engine/errors.js';
import { familyOf } from '../../engine/questions/catalogue.js';
import type { Bank } from '../../engine/questions/question.js';
import { hasSprint } from '../../games/definition.js';
import { GAMES } from '../../games/index.js';
import type { Project } from '../../packaging/project.js';
import type { Desk } from '../../protocol/classes/records.js';
import { describeDay } from '../../runtime/classes/times.js';
import { PICTURES } from '../../ui/question/pictures.js';
import { IN_COURSE } from '../course/wording.js';
import type { ReportData } from './view.js';
import { QUESTIONS } from './wording.js';

/** Names the class and the day, and is unlike any title in the library. */
export function titleForGame({ t, details, report }: ReportData, { games, sets }: Desk): string {
  const day = describeDay(report.now, details, t);
  const plain = t(QUESTIONS.gameTitle, { className: details.name, day });
  const taken = new Set([...games, ...sets].map(({ title }) => title));
  let title = plain;
  for (let number = 2; taken.has(title); number++) title = `${plain} (${number})`;
  return title;
}

/** Says where a game that has been made can be found. */
export const describeMadeGame = ({ t, isInCourse }: ReportData, title: string, count: number) =>
  t(isInCourse ? IN_COURSE.made : QUESTIONS.made, { title, count });

/**
 * Makes a sprint, which asks families and templates with new numbers. The questions' pictures must have
 * been fetched, and a `GameError` is thrown if one has not.
 */
export function projectOf(title: string, asked: Bank): Project {
  const families = asked.flatMap((question) => familyOf(question)?.name ?? []);
  const questions = asked.filter((question) => !familyOf(question));
  const names = sourcesIn(questions).filter((source) => source.startsWith('bank:'));
  if (!names.every((name) => PICTURES.has(name)))
    throw new GameError('load-failed', QUESTIONS.noPicture);
  const pictures = Object.fromEntries(names.map((name) => [name, PICTURES.get(name)!]));
  return {
    game: GAMES.find(hasSprint)!.tag,
    title,
    settings: { pace: 'sprint', ...(families.length && { topics: families.join(', ') }) },
    ...(questions.length && { own: { questions, pictures } }),
  };
}
