import { wording } from '../../engine/phrase.js';

export const VARIABLES = wording('variablesEditor', {
  label: 'Variables',
  placeholder: 'Optional',
  invitation: 'For a question whose numbers or words change each time it is asked.',
  hint: 'Use them in any text, in double brackets: [[a]], or [[a*b]] to work something out.',
  promptHint:
    'For several gaps, put ___ at each. Maths goes between backticks, as in `3/4`, or between \\( and \\).',
  unused: 'No text uses them yet. Write one in double brackets, such as [[a]].',
  example: 'Start from an example',
  examplePrompt: 'What is [[a]] × [[b]]?',
  wanted: 'Pupils would see the double brackets, as there are no variables yet.',
  define: 'Give values to {names}',
  mark: 'Variables',
  sampleOf: 'One of {count} different questions',
  sampleOfMany: 'One of very many different questions',
});

export const SAMPLES = wording('variableSamples', {
  heading: 'Samples',
  dealing: 'Making samples…',
  count: 'It makes {count} {count|one:question|other:different questions}.',
  countless: 'It makes too many different questions to count.',
  outOfDate: 'These are out of date until the fault above is put right.',
  none: 'There are none until the fault above is put right.',
  others: 'Other samples',
  dealt: 'New samples. The first is: {prompt}',
  explain: 'Show explanations and feedback',
  noExplanation: 'It has no explanation.',
  right: 'Right:',
  wrong: 'Wrong:',
  try: 'To sample 1',
  first: 'An answer is tried on sample 1:',
  unknownKind: 'Not known yet',
});

export const DIAGRAM = wording('diagramEditor', {
  add: 'Add a diagram',
  remove: 'Remove the diagram',
  shapes: {
    label: 'Diagram',
    hint: 'Place points, then join and label them. It may use variables.',
  },
  alt: {
    label: 'What the diagram shows',
    hint: 'For pupils who cannot see it. Give every number that they need.',
  },
  exampleAlt: 'A right-angled triangle, with a base of 4 cm and a height of 3 cm.',
  reference: 'How to write a diagram',
  rules:
    'Put one statement on each line. A point is placed across and then up. Angles are in degrees, anticlockwise from the right. The drawing is scaled to fit.',
});

export const REFERENCE = wording('variablesReference', {
  title: 'How to write variables',
  rules: 'Put each on its own line, or a semicolon between them, in any order.',
  range: { name: 'A range', example: 'a = 2..12\nb = 0.1..0.9 step 0.1' },
  list: { name: 'A list', example: 'k = 2, 3, 5\nname = Ana, Ben, "Mr Li"' },
  columns: { name: 'Linked columns', example: 'metal, density = (iron, 7.9), (gold, 19.3)' },
  derived: { name: 'Worked out', example: 'c = a*k + 1' },
  condition: { name: 'A condition', example: 'where a > 3 and hcf(a, k) = 1' },
  inText: { name: 'In a text', example: '[[name]] has [[a*k]] pens.' },
  maths: 'Set as maths',
  signs: 'Signs',
  rounding: 'Rounding',
  powers: 'Roots',
  factors: 'Factors',
  angles: 'In degrees',
  choosing: 'Choosing',
  tests: 'Tests',
  writing: 'Ways to write',
});
