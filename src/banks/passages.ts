// A text that stands alone in a file, such as Moodle's description, may be the passage that the
// questions after it are about. The file does not say, and a game asks them one at a time.
import { plainText, type Prose } from '../engine/questions/prose.js';
import { EXPORTS } from './export-wording.js';
import { hasPicture, isBlank, type RichText } from './rich-text.js';
import { doubt, flaw, salvage, Skip, takeDoubts } from './skips.js';

const TEXTS =
  'passage|extract|excerpt|poem|story|article|dialogue|case study|scenario|recording|video';
const FIGURES = 'text|paragraph|table|graph|chart|diagram|figure|picture|image|map|data';
const IN_OTHER_LANGUAGES =
  'seg[uú]n (el texto|la lectura)|(en el|del) (texto|fragmento|poema)|(texto|tabla|figura|imagen) anterior|(selon|d.apr[eè]s|dans) le texte|(laut|im) text|(segundo|com) o texto|(secondo il|nel) (testo|brano)';

/** Matches a question that speaks of something to be read or seen. */
const REFERS = new RegExp(
  `\\b((the|this) (${TEXTS})\\b(?! of\\b)|(above|preceding|previous) (${TEXTS}|${FIGURES})\\b|(${TEXTS}|${FIGURES}) above\\b|(according to|based on|refer to|in|from) the (text|reading)\\b|(according to|based on|refer to) the (${FIGURES})\\b|(${IN_OTHER_LANGUAGES})\\b)`,
  'i',
);

/** Matches a text that says that it is there to be asked about. */
const ANNOUNCES = new RegExp(
  `\\b((read|study|use|watch|listen to|look at|refer to) (the|this) (following )?(${TEXTS}|${FIGURES}|information)|lee (el|este) (siguiente )?texto|lisez le texte|lies den text|leia o texto)\\b`,
  'i',
);

/** A question that is longer than this probably holds its own passage. */
const LONGEST_BARE_QUESTION = 300;
/** A text that is shorter than this, and has no picture, is a heading or an instruction. */
const SHORTEST_PASSAGE = 60;

export const withPassage = (passage: Prose, prompt: Prose): Prose => [
  { tag: 'div', children: passage },
  { tag: 'div', children: prompt },
];

/** Text that several questions may show. It is read once, and what it lacks, each of them lacks. */
export class Passage {
  readonly parts: Prose;
  private readonly fault?: Skip;

  /** It is made between questions, as it clears the doubts that have been raised. */
  constructor(
    private readonly rich: RichText,
    read: () => Prose,
  ) {
    try {
      this.parts = read();
    } catch (error) {
      this.fault = error instanceof Skip ? error : new Skip(EXPORTS.tooLong);
      this.parts = salvage(read) ?? [];
    }
    takeDoubts();
  }

  get isWhole(): boolean {
    return !this.fault;
  }

  /** Gives the prompt with the passage above it. */
  above(prompt: Prose): Prose {
    if (this.fault) flaw(this.fault.phrase, this.fault.phrase.values);
    return this.parts.length
      ? withPassage(
          this.rich.repeated(() => this.parts),
          prompt,
        )
      : prompt;
  }
}

/** A passage that the file does not tie to any question. */
export class LooseText {
  private readonly mayBePassage: boolean;

  /** `isAnnounced` is whether there is a sign, besides its words, that the questions are about it. */
  constructor(
    private readonly passage: Passage,
    private readonly isAnnounced = false,
  ) {
    const { parts, isWhole } = passage;
    const text = plainText(parts);
    this.mayBePassage = !isWhole || hasPicture(parts) || text.length >= SHORTEST_PASSAGE;
    this.isAnnounced ||= ANNOUNCES.test(text);
  }

  /** Gives the prompt of a later question, with the passage if the question speaks of one. */
  offerTo(prompt: Prose): Prose {
    const text = plainText(prompt);
    const holdsItsOwn = hasPicture(prompt) || text.length > LONGEST_BARE_QUESTION;
    if (!this.mayBePassage || holdsItsOwn || isBlank(prompt)) return prompt;
    if (REFERS.test(text)) {
      doubt(EXPORTS.passageAdded);
      return this.passage.above(prompt);
    }
    if (this.isAnnounced) doubt(EXPORTS.passageLeftOut);
    return prompt;
  }
}
