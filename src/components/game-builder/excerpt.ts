import type { OwnQuestions } from '../../banks/packed.js';
import { selfContained } from '../../banks/pictures.js';

/** The most to preview. Packing holds up the form, and is done again after each change. */
const MOST = { characters: 1_000_000, questions: 300 };

/** Gives the first questions of a large bank, or all of a small one. */
export function excerptOf(own: OwnQuestions): OwnQuestions {
  const counted = new Set<string>();
  let size = 0;
  const end = own.questions.findIndex((question, at) => {
    size += JSON.stringify(question).length;
    const { pictures } = selfContained({ ...own, questions: [question] });
    for (const [name, data] of Object.entries(pictures)) {
      if (!counted.has(name)) size += data.length;
      counted.add(name);
    }
    return at > 0 && (size > MOST.characters || at >= MOST.questions);
  });
  return end < 0 ? own : selfContained({ ...own, questions: own.questions.slice(0, end) });
}
