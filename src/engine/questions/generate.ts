import { fingerprint } from '../hash.js';
import type { Phrases } from '../phrase.js';
import type { Random } from '../random.js';
import type { Translator } from '../translator.js';
import type { Family, FamilyName, GraphTopic } from './catalogue.js';
import { COORDINATES } from './families/coordinates.js';
import { FUNCTIONS } from './families/functions.js';
import { LINES } from './families/lines.js';
import type { QuestionParts } from './families/parts.js';
import { pointText } from './placing.js';
import { prose } from './prose.js';
import type { Question } from './question.js';
import { COORDINATES_WORDING } from './wording/coordinates.js';
import { FUNCTIONS_WORDING } from './wording/functions.js';
import { LINES_WORDING } from './wording/lines.js';
import { ANSWERS, type Script } from './wording/script.js';

const GENERATORS = { ...COORDINATES, ...FUNCTIONS, ...LINES };
const SCRIPTS: Record<GraphTopic, Record<string, Phrases<Script>>> = {
  coordinates: COORDINATES_WORDING,
  functions: FUNCTIONS_WORDING,
  lines: LINES_WORDING,
};

function answerTo(key: QuestionParts['key'], t: Translator) {
  if (key.kind !== 'drag')
    return { template: t(ANSWERS.only), answer: key.expected, otherPoint: '' };
  const [answer = '', otherPoint = ''] = key.example.map(pointText);
  const anyOfMany = otherPoint ? ANSWERS.anyLine : ANSWERS.anyPoint;
  const template = t(key.condition.is === 'one-of' ? ANSWERS.only : anyOfMany);
  return { template, answer, otherPoint };
}

/**
 * Makes one of a graph family's questions: its generator draws the numbers, and its script words them.
 */
export function generate({ name, topic, level }: Family, random: Random, t: Translator): Question {
  let parts: QuestionParts | undefined;
  while (!parts) parts = GENERATORS[name as FamilyName<GraphTopic>](random);
  const { figure, key } = parts;
  const { prompt, working } = t(SCRIPTS[topic as GraphTopic][name]!);
  const prompts = [prompt].flat();
  const variant = random.int(0, prompts.length - 1);
  const { template, ...answer } = answerTo(key, t);
  const values = { ...parts.values, ...answer, variant };
  return {
    // The id comes from the numbers alone, so that a translated question keeps its id.
    id: `${name}-${fingerprint(JSON.stringify([values, figure])).slice(0, 10)}`,
    topic,
    level,
    prompt: prose(prompts[variant]!, t, values),
    figure,
    key,
    answer: prose(template, t, values),
    working: working.map((line) => prose(line, t, values)),
  };
}
