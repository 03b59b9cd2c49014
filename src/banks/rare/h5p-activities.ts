// Walks through H5P's content, in which any activity may hold others, and reads the questions in it.
import type { Prose } from '../../engine/questions/prose.js';
import type { Collector } from '../collector.js';
import { EXPORTS } from '../export-wording.js';
import { isFields, textAt, valueAt } from '../json/values.js';
import { LIMITS, refusal } from '../limits.js';
import { LooseText, Passage } from '../passages.js';
import { stripTags, type RichText } from '../rich-text.js';
import { flaw, skip } from '../skips.js';
import { pictureOf, TASKS } from './h5p-tasks.js';

export interface Activity {
  /** Its library's name, without `H5P.` or a version. */
  kind: string;
  params: unknown;
}

const TEXT = /^(AdvancedText|Text|Table|ContinuousText)$/;
const MEDIA = /^(Video|Audio)$/;
/** These ask nothing themselves, so they are not listed as skipped. */
const NO_QUESTION =
  /^(QuestionSet|Column|Row|RowColumn|InteractiveBook|CoursePresentation|InteractiveVideo|BranchingScenario|GameMap|Accordion|Summary|Link|Shape|Nil|IFrameEmbed|Collage|Chart|Timeline|Agamotto|Image(Hotspots|Slider?|Juxtaposition)|TwitterUserFeed|GoToQuestion|IVHotspot)$/;
/** So many texts and pictures before a question are taken together. */
const MOST_EXHIBITS = 10;

export const kindOf = (library: string) => library.replace(/^H5P\./, '').split(' ', 1)[0]!;

export function activityOf(value: unknown): Activity | undefined {
  const library = textAt(value, 'library');
  return library ? { kind: kindOf(library), params: valueAt(value, 'params') } : undefined;
}

/** A column keeps each activity under `content`, and a slide under `action`. */
const activityIn = (element: unknown) =>
  activityOf(valueAt(element, 'content') ?? valueAt(element, 'action') ?? element);

/** An exhibit is something that is shown, and that questions may be about. */
const isExhibit = ({ kind }: Activity) => TEXT.test(kind) || MEDIA.test(kind) || kind === 'Image';

function exhibitProse({ kind, params }: Activity, rich: RichText): Prose {
  if (MEDIA.test(kind) && (valueAt(params, 'sources') ?? valueAt(params, 'files'))) flaw('media');
  if (kind === 'Image') return pictureOf(valueAt(params, 'file'), textAt(params, 'alt'), rich);
  return TEXT.test(kind) ? [{ tag: 'div', children: rich.html(textAt(params, 'text')) }] : [];
}

/** What a question has from the activities around it. */
interface Setting {
  isInVideo?: boolean;
  text?: LooseText;
}

class ContentReader {
  private count = 0;

  constructor(
    private readonly collector: Collector,
    private readonly topic: string,
  ) {}

  readActivity(activity: Activity, setting: Setting, depth: number): void {
    const { kind, params } = activity;
    if (isExhibit(activity)) return;
    const { collector, topic } = this;
    const remains = () => ({
      prompt: stripTags(
        ['question', 'taskDescription', 'text'].map((name) => textAt(params, name)).join(' '),
      ),
    });
    const tasks = TASKS.get(kind)?.(params);
    if (!tasks) {
      const before = this.count;
      this.visit(
        params,
        { ...setting, isInVideo: setting.isInVideo || kind === 'InteractiveVideo' },
        depth + 1,
      );
      if (this.count === before && !NO_QUESTION.test(kind))
        collector.add('question', ++this.count, () => skip('unsupported', { kind }), remains);
      return;
    }
    collector.expect(tasks.length);
    // Older versions keep the picture or video directly under `media`.
    const media = activityOf(valueAt(params, 'media', 'type') ?? valueAt(params, 'media'));
    for (const task of tasks) {
      const read = () => {
        if (setting.isInVideo) flaw('media');
        const question = task(collector);
        const shown = media
          ? collector.rich.repeated(() => exhibitProse(media, collector.rich))
          : [];
        const prompt = [...question.prompt, ...shown];
        return { ...question, prompt: setting.text?.offerTo(prompt) ?? prompt, topic };
      };
      collector.add('question', ++this.count, read, remains);
    }
  }

  private visit(value: unknown, setting: Setting, depth: number, name = ''): void {
    if (depth > LIMITS.depth) throw refusal('tooDeep');
    const activity = activityOf(value);
    if (activity) this.readActivity(activity, setting, depth);
    else if (Array.isArray(value)) this.visitList(value, setting, depth, name === 'elements');
    else if (isFields(value))
      for (const key in value) this.visit(value[key], setting, depth + 1, key);
  }

  /** A question may be about anything on its slide, or about what comes before it in a column. */
  private visitList(list: unknown[], outer: Setting, depth: number, isSlide: boolean): void {
    const exhibitIn = (element: unknown) =>
      [activityIn(element)].filter((each): each is Activity => !!each && isExhibit(each));
    let exhibits = isSlide ? list.flatMap(exhibitIn) : [];
    let setting = outer;
    for (const element of list) {
      const [exhibit] = exhibitIn(element);
      if (exhibit && !isSlide) exhibits.push(exhibit);
      if (exhibit) continue;
      if (exhibits.length)
        setting = { ...outer, text: this.looseText(exhibits.slice(-MOST_EXHIBITS)) };
      exhibits = [];
      this.visit(element, setting, depth + 1);
    }
  }

  private looseText(exhibits: Activity[]): LooseText {
    const { rich } = this.collector;
    const passage = new Passage(rich, () => exhibits.flatMap((each) => exhibitProse(each, rich)));
    // A picture or a video that comes last is likely to be what the question is about.
    return new LooseText(passage, !TEXT.test(exhibits.at(-1)!.kind));
  }
}

export function readContent(main: Activity, title: string, collector: Collector): string {
  new ContentReader(collector, title).readActivity(main, {}, 0);
  if (!collector.questions.length && !collector.skipped.length)
    throw refusal(EXPORTS.noQuestionsInH5p);
  return 'h5p';
}
