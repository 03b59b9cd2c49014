import { wording } from '../engine/phrase.js';

export const MARKING_FIELDS = wording('markingEditor', {
  kind: 'Kind of answer',
  kinds: {
    text: 'Text',
    number: 'Number',
    quantity: 'Quantity',
    expression: 'Expression',
    date: 'Date',
    point: 'Point',
    line: 'Equation of a line',
    choice: 'One choice',
    choices: 'Several choices',
    'true-false': 'True or false',
    drag: 'Points on a grid',
    gaps: 'Gaps',
  },
  fixedKind: 'Kind of answer: {kind}',
  unitHint: 'Pupils see “{unit}” beside the box.',
  caseHint: 'Capitals must match.',
  form: 'Form',
  usualForm: 'Like the answer',
  usualIs: '{form}, like the answer',
  forms: {
    any: 'Any form',
    simplest: 'Simplest form',
    fraction: 'Fraction',
    decimal: 'Decimal',
    expanded: 'Expanded',
    factorised: 'Factorised',
    standard: 'Standard form',
  },
  offer: 'The question asks for a form, but any equal value would be marked right.',
  require: {
    simplest: 'Require simplest form',
    fraction: 'Require a fraction',
    decimal: 'Require a decimal',
    standard: 'Require standard form',
  },
  try: { label: 'Try an answer', placeholder: 'As a pupil might type it' },
  right: 'Marked right.',
  wrong: 'Marked wrong.',
  noAttempt: 'No attempt: the pupil is told “{reason}”',
  feedback: 'Said to a pupil who picks answer {number}',
  mistakes: 'The file marks these wrong:',
  anythingElse: 'Anything else',
  dropMistakes: 'Leave these out',
});

export const OFFERS = wording('formOffers', {
  several: '{count} questions ask for a form, but would take any',
  requireAll: 'Require it in each',
  required: 'The form is now required in {count} {count|one:question|other:questions}.',
});

export const FEEDBACK = wording('feedbackEditor', {
  addToChoices: 'Add feedback to the wrong answers',
  addMistake: 'Add a likely mistake',
  mistake: 'Likely mistake {number}',
  mistakePlaceholder: 'A wrong answer',
  said: 'Said to a pupil who makes mistake {number}',
  removeMistake: 'Remove mistake {number}',
});
