// The questions of each week's homework, and what pupils answer to them.
import { readBank } from '../../../dist/lib/banks/index.js';
import { packBank, unpackBank } from '../../../dist/lib/banks/packed.js';
import { markResponse } from '../../../dist/lib/engine/questions/marking/response.js';
import { ENGLISH } from '../../../dist/lib/engine/translator.js';

export const QUESTIONS_A_WEEK = 20;

const TOPICS = ['Area', 'Averages', 'Decimals', 'Fractions', 'Money', 'Ratio', 'Time', 'Volume'];
/** How far each wrong answer is from the right one. */
const SLIPS = [1, -1, 10];

/** Half are typed, and half are chosen. A week is on two topics. */
function sumFor(week, number) {
  const [boxes, each] = [week + 12, number + 3];
  const [answer, ...wrong] = [0, ...SLIPS].map((slip) => String(boxes * each + slip));
  const written = {
    prompt: `A school buys ${boxes} boxes, and each box holds ${each} rulers. How many rulers is that?`,
    answer,
    ...(number % 2 && { wrong }),
    explanation: `Multiply the number of boxes by the number in each: ${boxes} × ${each} = ${answer}.`,
    topic: TOPICS[(week + Math.floor(number / (QUESTIONS_A_WEEK / 2))) % TOPICS.length],
  };
  return { written, responses: [answer, ...wrong] };
}

/** Gives a week's packed bank, and each question with the marks that it can get: the right one first. */
export async function lessonFor(week) {
  const sums = Array.from({ length: QUESTIONS_A_WEEK }, (_, number) => sumFor(week, number));
  const read = await readBank(JSON.stringify({ questions: sums.map(({ written }) => written) }));
  const bank = packBank({ questions: read.questions, pictures: {} });
  const questions = unpackBank(bank).questions.map((question, at) => ({
    question,
    marks: sums[at].responses.map((response) => markResponse(question, response, ENGLISH)),
  }));
  return { bank, questions };
}
