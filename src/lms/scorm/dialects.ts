// What SCORM 1.2 and 2004 call the same things, and how each wants them written.
import { percent } from '../../engine/standings.js';
import type { Answer, Grade } from '../grade-sink.js';
import { answerWithUnspelledQuestion, interactionId, oneLine } from './interaction-text.js';

/** Values of SCORM's data model, by name. */
export type Values = Record<string, string>;

export interface Dialect {
  version: '1.2' | '2004';
  /** The name of the object that the platform puts on its window. */
  api: string;
  calls: Record<'open' | 'get' | 'set' | 'commit' | 'finish' | 'error', string>;
  /** The code of the error that comes of opening a session that is already open. */
  alreadyOpen: string;
  names: Record<
    'learner' | 'learnerId' | 'mode' | 'credit' | 'status' | 'raw' | 'passMark',
    string
  >;
  /** Turns the platform's own pass mark into a percentage. */
  passMarkScale: number;
  /** Gives the session's length, and says that the learner will be back. */
  session(ms: number): Values;
  grade(grade: Grade): Values;
  /** The names are those under `cmi.interactions.N`, in the order that they must be set. */
  interaction(answer: Answer, localTime: string): Values;
}

/** Moodle grades by the raw score alone, out of 100, whatever the maximum says. */
const scoreUnder = (name: string, score: number | null): Values =>
  score === null
    ? {}
    : { [`${name}.min`]: '0', [`${name}.max`]: '100', [`${name}.raw`]: String(percent(score)) };

function verdictOf({ isPassed }: Grade) {
  if (isPassed === undefined) return undefined;
  return isPassed ? 'passed' : 'failed';
}

/** Writes a length of time as SCORM 1.2 does: `01:02:03.45`. */
function timespan(ms: number): string {
  const hundredths = Math.round(ms / 10);
  const [hours, minutes, seconds, rest] = [
    Math.min(9999, hundredths / 360_000),
    (hundredths / 6000) % 60,
    (hundredths / 100) % 60,
    hundredths % 100,
  ].map((part) => String(Math.floor(part)).padStart(2, '0'));
  return `${hours}:${minutes}:${seconds}.${rest}`;
}

/** Writes a length of time as SCORM 2004 does: `PT1H2M3.45S`. */
function duration(ms: number): string {
  const [hours, minutes, seconds] = timespan(ms).split(':').map(Number);
  return `PT${hours}H${minutes}M${seconds}S`;
}

const SCORM_12: Dialect = {
  version: '1.2',
  api: 'API',
  calls: {
    open: 'LMSInitialize',
    get: 'LMSGetValue',
    set: 'LMSSetValue',
    commit: 'LMSCommit',
    finish: 'LMSFinish',
    error: 'LMSGetLastError',
  },
  alreadyOpen: '101',
  names: {
    learner: 'cmi.core.student_name',
    learnerId: 'cmi.core.student_id',
    mode: 'cmi.core.lesson_mode',
    credit: 'cmi.core.credit',
    status: 'cmi.core.lesson_status',
    raw: 'cmi.core.score.raw',
    passMark: 'cmi.student_data.mastery_score',
  },
  passMarkScale: 1,
  session: (ms) => ({ 'cmi.core.exit': 'suspend', 'cmi.core.session_time': timespan(ms) }),
  grade: (grade) => ({
    ...scoreUnder('cmi.core.score', grade.score),
    'cmi.core.lesson_status': verdictOf(grade) ?? (grade.isFinished ? 'completed' : 'incomplete'),
  }),
  interaction: (answer, localTime) => ({
    id: interactionId(answer),
    type: 'fill-in',
    time: localTime.slice('YYYY-MM-DD '.length),
    'correct_responses.0.pattern': answerWithUnspelledQuestion(answer),
    student_response: oneLine(answer.response),
    result: answer.correct ? 'correct' : 'wrong',
    latency: timespan(answer.ms),
  }),
};

const SCORM_2004: Dialect = {
  version: '2004',
  api: 'API_1484_11',
  calls: {
    open: 'Initialize',
    get: 'GetValue',
    set: 'SetValue',
    commit: 'Commit',
    finish: 'Terminate',
    error: 'GetLastError',
  },
  alreadyOpen: '103',
  names: {
    learner: 'cmi.learner_name',
    learnerId: 'cmi.learner_id',
    mode: 'cmi.mode',
    credit: 'cmi.credit',
    status: 'cmi.completion_status',
    raw: 'cmi.score.raw',
    passMark: 'cmi.scaled_passing_score',
  },
  passMarkScale: 100,
  session: (ms) => ({ 'cmi.exit': 'suspend', 'cmi.session_time': duration(ms) }),
  grade: (grade) => ({
    ...scoreUnder('cmi.score', grade.score),
    ...(grade.score !== null && { 'cmi.score.scaled': String(Number(grade.score.toFixed(4))) }),
    'cmi.completion_status': grade.isFinished ? 'completed' : 'incomplete',
    ...(grade.isFinished && { 'cmi.success_status': verdictOf(grade) ?? 'unknown' }),
  }),
  interaction: (answer, localTime) => ({
    // This edition wants a URI, and has the description for the question in full.
    id: interactionId(answer).replace(/[^\w.,()+*/=-]+/g, '_'),
    type: 'fill-in',
    timestamp: localTime.replace(' ', 'T'),
    description: oneLine(answer.question.prompt),
    // Some run-times divide this at any comma, and refuse a part that has a space at either end.
    'correct_responses.0.pattern': oneLine(answer.rightAnswer).replace(/ ?, ?/g, ','),
    learner_response: oneLine(answer.response),
    result: answer.correct ? 'correct' : 'incorrect',
    latency: duration(answer.ms),
  }),
};

export const DIALECTS = [SCORM_2004, SCORM_12];
