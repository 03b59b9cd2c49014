// Makes a multiple-choice question of each card, which is a term and its definition.
import { Random } from '../../engine/random.js';
import type { Collector } from '../collector.js';
import { plainProse } from '../rich-text.js';
import { rightAndWrongKey } from '../sheets/answers.js';
import type { Table } from '../sheets/rows.js';
import { skip } from '../skips.js';

export interface Card {
  number: number;
  sides: string[];
}

const WRONG_CHOICES = 3;
const MOST_DRAWS = 60;

/** A card's wrong choices are other terms' definitions. */
export function readCards(
  cards: Card[],
  { unit, separatorName: separator }: Table,
  collector: Collector,
): void {
  collector.expect(cards.length);
  const usable = cards.filter(({ sides }) => sides[0] && sides[1]);
  const random = Random.seeded('terms', 'choices');
  const wrongsFor = (term: string, definition: string) => {
    const wrongs = new Set<string>();
    for (let tries = 0; tries < MOST_DRAWS && wrongs.size < WRONG_CHOICES; tries++) {
      const [otherTerm, other] = random.pick(usable).sides;
      if (otherTerm !== term && other!.toLowerCase() !== definition.toLowerCase())
        wrongs.add(other!);
    }
    return [...wrongs];
  };
  for (const {
    number,
    sides: [term = '', definition = ''],
  } of cards) {
    // They are drawn once, as a skipped card is read twice.
    const wrongs = term && definition ? wrongsFor(term, definition) : [];
    collector.add(
      unit,
      number,
      () => {
        if (separator && (!term || !definition)) skip('noSeparator', { separator });
        if (!term) skip('noPrompt');
        if (!definition) skip('noAnswer');
        return {
          prompt: plainProse(term),
          key: wrongs.length ? rightAndWrongKey([definition], wrongs) : skip('noOthers'),
        };
      },
      () => ({ prompt: term, answers: [{ text: definition, isRight: true }] }),
    );
  }
}
