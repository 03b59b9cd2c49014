// What is peculiar to Blackboard's QTI 1.2.
import type { Translator } from '../../engine/translator.js';
import { EXPORTS } from '../export-wording.js';
import { childrenOf, findAll, type Node } from '../tree.js';
import { WORDS } from '../wording.js';

/** Gives the word for a choice of an Either/Or question, whose text is a code such as `yes_no.true`. */
export function eitherOrWord(code: string, t: Translator): string | undefined {
  const [, pair, side] =
    /^(yes_no|agree_disagree|right_wrong|true_false)\.(true|false)$/.exec(code) ?? [];
  if (!pair) return undefined;
  const words = pair === 'true_false' ? WORDS : EXPORTS.sides[pair as keyof typeof EXPORTS.sides];
  return t(side === 'true' ? words.true : words.false);
}

/** A Quiz Bowl answer must hold one of some phrases, which are listed first, and then a question word. */
export function quizBowlPhrases(item: Node): Node[] {
  const [phrases] = findAll(findAll(item, 'respcondition')[0], 'or');
  return childrenOf(phrases);
}

/**
 * Blackboard leaves a matching question's choices empty and lists their texts apart, with each row's
 * text after its response. This moves them to where the standard has them.
 */
export function normalizeMatchingQuestion(presentation?: Node): void {
  const flows = findAll(presentation, 'flow');
  const apart = flows.find(({ attributes }) => attributes.class === 'RIGHT_MATCH_BLOCK');
  // A skipped question is read twice, and its texts have been moved by then.
  if (!apart?.children.length) return;
  const texts = childrenOf(apart);
  apart.children = [];
  for (const row of flows) {
    const [response, ...rest] = childrenOf(row);
    if (response?.name !== 'response_lid') continue;
    findAll(response, 'response_label').forEach((label, at) => {
      label.children = texts.slice(at, at + 1);
    });
    response.children = [...rest, ...response.children];
    row.children = [response];
  }
}
