// The questions of the React app and the Vue app. Each has a picture, and the answer 2.
import { readQuestions } from 'chalkplay/questions';

const DOT = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

export const { questions } = await readQuestions(
  [4, 6, 8].map((number) => ({
    prompt: { html: `What is ${number} ÷ ${number / 2}? <img src="${DOT}" alt="A dot">` },
    answer: '2',
  })),
);
