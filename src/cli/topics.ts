// `chalkplay topics` lists the built-in questions.
import { reportOnQuestion } from '../banks/report.js';
import { CATALOGUE, FAMILIES, type Topic } from '../engine/questions/catalogue.js';
import { agesOf, samplesOfFamily, titleOf } from '../engine/questions/contents.js';
import { topicName } from '../engine/questions/wording/topics.js';
import { ENGLISH } from '../engine/translator.js';
import { lineOf, type Listing } from './listing.js';
import { CLI } from './wording.js';

const MOST_SAMPLES = 1000;

function reportOnTopic(topic: Topic, samples?: number) {
  const families = FAMILIES.filter((family) => family.topic === topic).map((family) => ({
    name: family.name,
    title: titleOf(family, ENGLISH),
    level: family.level,
    samples: samples && samplesOfFamily(family, samples, ENGLISH).map(reportOnQuestion),
  }));
  return { name: topic, title: topicName(topic, ENGLISH), ages: agesOf(topic), families };
}

function linesOf({ name, title, ages: [from, to], families }: ReturnType<typeof reportOnTopic>) {
  return [
    ENGLISH.fill(CLI.topic, { name, title, from, to }),
    ...families.flatMap(({ samples, ...family }) => [
      ENGLISH.fill(CLI.family, family),
      ...(samples || []).map((sample, at) => `    ${lineOf(sample, at)}`),
    ]),
  ];
}

export function topics({ asJson, samples }: Listing): number {
  if (samples && samples > MOST_SAMPLES)
    throw new Error(ENGLISH.fill(CLI.badSamples, { max: MOST_SAMPLES }));
  const report = (Object.keys(CATALOGUE) as Topic[]).map((topic) => reportOnTopic(topic, samples));
  console.log(asJson ? JSON.stringify(report, null, 2) : report.flatMap(linesOf).join('\n'));
  return 0;
}
