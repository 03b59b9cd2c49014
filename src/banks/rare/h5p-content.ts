// Reads H5P's `content.json` on its own. It does not name its kind, which is told from its fields.
import { listOf, textAt, valueAt } from '../json/values.js';
import { SURENESS, type Claim } from '../reader.js';
import { activityOf, readContent } from './h5p-activities.js';

const firstAt = (value: unknown, name: string) => listOf(valueAt(value, name))[0];

function kindOfContent(data: unknown): string | undefined {
  const has = (name: string) => valueAt(data, name) !== undefined;
  if (has('interactiveVideo')) return 'InteractiveVideo';
  if (valueAt(data, 'presentation', 'slides')) return 'CoursePresentation';
  const inner = [
    firstAt(data, 'questions'),
    firstAt(data, 'chapters'),
    valueAt(firstAt(data, 'content'), 'content'),
  ];
  if (inner.some((each) => textAt(each, 'library').startsWith('H5P.'))) return 'Column';
  if (!has('behaviour') && !has('overallFeedback')) return undefined;
  if (has('dialogs')) return 'Dialogcards';
  if (has('summaries')) return 'Summary';
  if (has('paragraphs')) return 'SortParagraphs';
  if (has('textField'))
    return has('dropZoneIndex') || has('distractors') ? 'DragText' : 'MarkTheWords';
  if (typeof firstAt(data, 'questions') === 'string') return 'Blanks';
  if (valueAt(firstAt(data, 'choices'), 'answers')) return 'SingleChoiceSet';
  if (!has('question')) return undefined;
  return has('answers') ? 'MultiChoice' : 'TrueFalse';
}

export function claim(data: unknown): Claim | undefined {
  const kind = kindOfContent(data);
  const named = textAt(data, 'library').startsWith('H5P.') ? activityOf(data) : undefined;
  const main = kind ? { kind, params: data } : named;
  return (
    main && { sureness: SURENESS.certain, read: (collector) => readContent(main, '', collector) }
  );
}
