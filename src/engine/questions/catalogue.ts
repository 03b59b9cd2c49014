import { badSetting, given } from '../settings.js';
import { ENGLISH } from '../translator.js';
import { idInBank } from './ids.js';
import { LEVELS, type Level } from './levels.js';
import { LIBRARY_NAMES } from './library/strands.js';
import { topicName, TOPICS as TOPIC_WORDING } from './wording/topics.js';

/** The topics whose questions are made by code, as they need the grid. A game asks these by default. */
const GRAPH_NAMES = {
  coordinates: {
    basic: ['read-point', 'plot-point', 'quadrant', 'point-on-axis'],
    middling: ['reflect-in-axis', 'move-point', 'rectangle-corner', 'distance'],
    hardest: ['midpoint', 'other-end', 'reflect-in-line', 'parallelogram-corner'],
  },
  functions: {
    basic: [
      'function-value',
      'gradient-from-equation',
      'intercept-from-equation',
      'intercept-from-graph',
      'plot-value',
    ],
    middling: ['gradient-from-graph', 'which-point', 'point-on-line', 'story-value'],
    hardest: ['draw-line', 'x-intercept', 'story-rate', 'gradient-between-points'],
  },
  lines: {
    basic: [
      'gradient-and-intercept',
      'horizontal-vertical',
      'draw-horizontal-vertical',
      'meet-on-graph',
    ],
    middling: ['gradient-and-point', 'line-from-graph', 'parallel-line', 'draw-parallel'],
    hardest: ['two-points', 'perpendicular-line', 'draw-perpendicular', 'lines-meet', 'rearrange'],
  },
} as const;

/** Every family's name. It stands apart from the questions so that checking a setting is light. */
export const CATALOGUE = { ...GRAPH_NAMES, ...LIBRARY_NAMES };

export type Topic = keyof typeof CATALOGUE;
export type GraphTopic = keyof typeof GRAPH_NAMES;
export type FamilyName<Within extends Topic = Topic> = (typeof CATALOGUE)[Within][Level][number];

export interface Family {
  name: FamilyName;
  topic: Topic;
  level: Level;
}

const TOPICS = Object.keys(CATALOGUE) as Topic[];

export const FAMILIES: Family[] = TOPICS.flatMap((topic) =>
  LEVELS.flatMap((level) => CATALOGUE[topic][level].map((name) => ({ name, topic, level }))),
);

export const isInLibrary = ({ topic }: Pick<Family, 'topic'>) => topic in LIBRARY_NAMES;

export const GRAPH_FAMILIES = FAMILIES.filter((family) => !isInLibrary(family));

const BY_NAME = new Map<string, Family>(FAMILIES.map((family) => [family.name, family]));

export const familyNamed = (name: string) => BY_NAME.get(name);

/** The family that made a question, whose id then starts with its name. A teacher's has none. */
export const familyOf = ({ id }: { id: string }) =>
  familyNamed(idInBank({ id })) ?? familyNamed(id.slice(0, id.lastIndexOf('-')));

const slug = (text: unknown) =>
  String(text)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

/** A setting means the same in every language. */
const namesOf = ({ name, topic }: Family) => [name, topic, slug(topicName(topic, ENGLISH))];

function refuse(value: unknown): never {
  const families = `${GRAPH_FAMILIES[0]!.name}, …`;
  throw badSetting(
    'topics',
    value,
    TOPIC_WORDING.accepted.with({ topics: TOPICS.join(', '), families }),
  );
}

/** A comma-free part may be one name written with spaces, or several names. */
function familiesIn(part: string): Family[] {
  const named = FAMILIES.filter((family) => namesOf(family).includes(slug(part)));
  if (named.length) return named;
  const words = part.split(/\s+/);
  return words.length > 1 ? words.flatMap(familiesIn) : refuse(part);
}

export function readTopics(options: object): FamilyName[] {
  const topics = given(options, 'topics') ?? Object.keys(GRAPH_NAMES);
  const parts = String(topics)
    .split(/[,;]/)
    .flatMap((part) => part.trim() || []);
  if (!parts.length) refuse(topics);
  const chosen = new Set(parts.flatMap(familiesIn));
  return FAMILIES.filter((family) => chosen.has(family)).map(({ name }) => name);
}
