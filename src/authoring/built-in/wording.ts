import { wording } from '../../engine/phrase.js';
import type { Topic } from '../../engine/questions/catalogue.js';

export const STRAND_NAMES = wording('strands', {
  graphs: 'Graphs',
  numbers: 'Number',
  proportion: 'Fractions and proportion',
  algebra: 'Algebra',
  geometry: 'Geometry',
  measures: 'Measures',
  data: 'Statistics and probability',
});

export const FILTER = wording('topicFilter', {
  search: { label: 'Search the topics', placeholder: 'Tables, HCF, circle…' },
  age: 'Age',
  anyAge: 'Any',
  ages: 'Ages {from} to {to}',
  found: '{count} {count|one:topic|other:topics} found.',
  nothing: 'Nothing found. Try another word.',
  nothingForAge: 'Nothing found for this age. Try another word, or any age.',
});

export const TOPIC_BUTTONS = wording('topicButtons', {
  game: 'Game',
  opening: 'Opening…',
});

export const BROWSER = wording('topicBrowser', {
  tickedCount: '{count} ticked',
  matches: 'Found: {titles}',
  showOthers: 'Show the {count|one:other kind|other:other kinds} ({count})',
  choices: 'Choices:',
  working: 'Worked solution:',
  another: 'Another sample',
});

export const TICKS = wording('topicTicks', {
  byDefault:
    'Nothing is ticked, so the game asks the three graph topics: {topics}. Whatever you tick takes their place.',
  tickDefault: 'Tick these three',
  onlyOwn: 'Nothing is ticked, so the game asks only your own questions.',
  none: 'Nothing is ticked. Tick a topic, or add questions of your own.',
  onlyTicked: 'The game asks only what is ticked.',
  part: '{topic} ({count} of {of})',
  show: 'Show {topic}',
  untick: 'Untick {topic}',
  clear: 'Untick all',
  cleared: 'No topic is ticked now.',
});

export const COPYING = wording('topicCopying', {
  copy: 'Copy to my questions',
  copyTopic: 'Copy the whole topic to my questions',
  edit: 'Edit my copy',
  copied: '“{title}” is copied to your questions. To change it, press Edit my copy.',
  copiedAgain: '“{title}” is copied afresh. The copy that you edited stays too.',
  copiedTopic:
    '{count} {count|one:question|other:questions} from “{title}” {count|one:is|other:are} copied to your own, where you can edit {count|one:it|other:them}.',
  already: '“{title}” is among your questions already, so nothing is added.',
  unticked:
    'The built-in {count|one:one is|other:ones are} unticked, as your {count|one:copy takes its|other:copies take their} place.',
  onlyOwn: 'The game now asks only your own questions.',
});

/** What else a teacher may call each topic. These are searched, and never shown. */
export const KEYWORDS = wording<Record<Topic, string>>('topicKeywords', {
  coordinates: 'graphs grid axes',
  functions: 'algebra slope straight',
  lines: 'algebra graphs slope straight',
  'times-tables': 'number multiplication division',
  arithmetic: 'number addition subtraction multiplication division sums BIDMAS BODMAS PEMDAS',
  'place-value': 'number digits',
  rounding: 'number estimation approximation',
  'negative-numbers': 'integers directed',
  'factors-and-primes': 'number HCF GCD GCF LCM multiples divisibility',
  powers: 'number indices exponents roots',
  'standard-form': 'number scientific notation',
  fractions: 'numerator denominator',
  decimals: 'tenths hundredths',
  percentages: 'per cent',
  ratio: 'proportion',
  expressions: 'algebra brackets',
  equations: 'algebra solving',
  inequalities: 'algebra solving',
  sequences: 'algebra patterns',
  quadratics: 'algebra factorising factoring',
  angles: 'geometry shapes degrees',
  perimeter: 'geometry shapes',
  area: 'geometry shapes',
  volume: 'geometry shapes solids 3D',
  pythagoras: 'geometry Pythagorean theorem',
  trigonometry: 'geometry sine cosine tangent SOHCAHTOA',
  units: 'measures measurement metric conversion',
  time: 'measures clock',
  averages: 'statistics data',
  probability: 'statistics chance',
});
