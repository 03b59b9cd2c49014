// Turns the parameters of each kind of H5P activity into its questions.
import type { Prose } from '../../engine/questions/prose.js';
import { Random } from '../../engine/random.js';
import { EXPORTS } from '../export-wording.js';
import { listOf, textAt, valueAt } from '../json/values.js';
import { choiceKey, orderingQuestion } from '../keys.js';
import { withWrongFeedback } from '../moodle/weighted.js';
import type { RichText } from '../rich-text.js';
import { checkChoiceCount, doubt, flaw, skip } from '../skips.js';
import { trueFalseKey } from '../true-false.js';
import { alternativesKey, blanks, dragText, markTheWords, type Task } from './h5p-gaps.js';

const WRONG_CHOICES = 3;
const MOST_DRAWS = 60;

const listAt = (params: unknown, name: string) => listOf(valueAt(params, name));

export function pictureOf(file: unknown, alt: string, rich: RichText): Prose {
  const path = textAt(file, 'path');
  return path ? [{ tag: 'div', children: rich.picture(path, alt) }] : [];
}

function fewOf(list: unknown[]): unknown[] {
  checkChoiceCount(list.length);
  return list;
}

/** The editor has the right answer written first. */
const firstIsRight = (answers: unknown[], rich: RichText) =>
  choiceKey(
    fewOf(answers).map((answer, at) => ({ text: rich.html(textAt(answer)), isRight: !at })),
  );

const multiChoice = (params: unknown): Task[] => [
  ({ rich }) => {
    const choices = fewOf(listAt(params, 'answers')).map((answer) => ({
      text: rich.html(textAt(answer, 'text')),
      isRight: valueAt(answer, 'correct') === true,
      feedback: rich.feedback(() =>
        rich.html(
          textAt(answer, 'tipsAndFeedback', 'chosenFeedback') || textAt(answer, 'chosenFeedback'),
        ),
      ),
    }));
    const type = textAt(params, 'behaviour', 'type');
    const several =
      type === 'multi' ||
      (type !== 'single' && choices.filter(({ isRight }) => isRight).length > 1);
    return {
      prompt: rich.html(textAt(params, 'question')),
      key: choiceKey(choices, several, valueAt(params, 'behaviour', 'randomAnswers') === false),
      explanation: choices.find(({ isRight }) => isRight)?.feedback,
    };
  },
];

const trueFalse = (params: unknown): Task[] => [
  ({ rich, t }) => {
    const feedback = (name: string) =>
      rich.feedback(() => rich.html(textAt(params, 'behaviour', name)));
    const correct = textAt(params, 'correct');
    if (!correct) flaw('noAnswer');
    return {
      prompt: rich.html(textAt(params, 'question')),
      key: withWrongFeedback(trueFalseKey(correct === 'true', t), feedback('feedbackOnWrong')),
      explanation: feedback('feedbackOnCorrect'),
    };
  },
];

const singleChoiceSet = (params: unknown) =>
  listAt(params, 'choices').map((choice): Task => ({ rich }) => ({
    prompt: rich.html(textAt(choice, 'question')),
    key: firstIsRight(listAt(choice, 'answers'), rich),
  }));

/** An interactive video has a summary even if its author wrote none. */
const summary = (params: unknown) =>
  listAt(params, 'summaries')
    .map((each) => listAt(each, 'summary'))
    .filter((statements) => statements.length)
    .map((statements): Task => ({ rich }) => ({
      prompt: rich.repeated(() => rich.html(textAt(params, 'intro'))),
      key: firstIsRight(statements, rich),
    }));

const sortParagraphs = (params: unknown): Task[] => [
  ({ rich }) =>
    orderingQuestion(
      rich.html(textAt(params, 'taskDescription')),
      fewOf(listAt(params, 'paragraphs')).map((paragraph) => rich.html(textAt(paragraph))),
    ),
];

const frontOf = (card: unknown, rich: RichText) => [
  ...rich.html(textAt(card, 'text')),
  ...pictureOf(valueAt(card, 'image'), textAt(card, 'imageAltText'), rich),
];

const flashcards = (params: unknown) =>
  listAt(params, 'cards').map((card): Task => (context) => {
    const { rich } = context;
    const description = rich.repeated(() => rich.html(textAt(params, 'description')));
    return {
      prompt: [{ tag: 'div', children: description }, ...frontOf(card, rich)],
      key: alternativesKey(
        textAt(card, 'answer'),
        valueAt(params, 'caseSensitive') === true,
        context,
      ),
    };
  });

/** A card's back is not meant to be typed, so it is offered among the backs of others, as in a term list. */
function dialogCards(params: unknown): Task[] {
  const cards = listAt(params, 'dialogs');
  const frontCounts = new Map<string, number>();
  for (const front of cards.map((card) => textAt(card, 'text')))
    frontCounts.set(front, (frontCounts.get(front) ?? 0) + 1);
  /** Where a card's words are its own, its sound probably only says them. */
  const standsAlone = (front: string) => !!front && frontCounts.get(front) === 1;
  return cards.map((card, at): Task => ({ rich }) => {
    const hasSound = listAt(card, 'audio').length > 0;
    if (hasSound && !standsAlone(textAt(card, 'text'))) flaw('media');
    if (hasSound) doubt(EXPORTS.soundLeftOut);
    if (!textAt(card, 'answer')) skip('noAnswer');
    const random = Random.seeded('cards', String(at));
    const backs = new Set([textAt(card, 'answer')]);
    for (let draws = 0; draws < MOST_DRAWS && backs.size <= WRONG_CHOICES; draws++) {
      const other = random.pick(cards);
      const isSameFront = ['text', 'image.path'].every(
        (path) => textAt(other, ...path.split('.')) === textAt(card, ...path.split('.')),
      );
      if (!isSameFront && textAt(other, 'answer')) backs.add(textAt(other, 'answer'));
    }
    if (backs.size < 2) skip('noOthers');
    const choices = [...backs].map((back, place) => ({
      text: place ? rich.repeated(() => rich.html(back)) : rich.html(back),
      isRight: !place,
    }));
    return { prompt: frontOf(card, rich), key: choiceKey(choices) };
  });
}

/** The kinds of activity that are read, by their library's name without `H5P.`. */
export const TASKS = new Map<string, (params: unknown) => Task[]>([
  ['MultiChoice', multiChoice],
  ['TrueFalse', trueFalse],
  ['Blanks', blanks],
  ['DragText', dragText],
  ['MarkTheWords', markTheWords],
  ['SingleChoiceSet', singleChoiceSet],
  ['Summary', summary],
  ['Flashcards', flashcards],
  ['Dialogcards', dialogCards],
  ['SortParagraphs', sortParagraphs],
]);
