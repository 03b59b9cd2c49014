// The fields for a game's settings, which are made from its option schema and its form's wording.
import { html } from 'lit';
import type { GameError } from '../engine/errors.js';
import { QUESTION_OPTIONS, type Option } from '../engine/options.js';
import type { Translated, Translator } from '../engine/translator.js';
import type { FormField, GameForm } from '../games/definition.js';
import { gameOf } from '../games/index.js';
import {
  GRADED_QUESTIONS,
  GRADING_SETTINGS,
  isSprinting,
  namesInUse,
  schemaOf,
} from '../packaging/project.js';
import {
  drawCheckbox,
  drawSelect,
  drawTextArea,
  drawTextField,
  type Field,
  type SelectOption,
} from './controls.js';
import type { DraftController } from './draft-controller.js';
import { FIELDS } from './field-wording.js';
import { DESIGNER } from './wording.js';

/** The shared settings that are in sight. The rest are under More options. */
const MAIN = ['players', 'computers', 'minutes', 'min-questions', 'goal'];
/** These have a place of their own, or are for web developers. */
const UNLISTED = ['pace', 'topics', 'storage'];

/** The values that turn a switch off. */
const OFF = /^(|off|false|no|0)$/i;
/**
 * Matches a quoted word, in the quotation marks of any language that a translation is likely to
 * have.
 */
const QUOTED_NAME = /([“«„"]\s?)([\w-]+)(?=\s?[”»“"])/;

export interface SettingsContext {
  readonly t: Translator;
  /** The chosen game's form, if it has arrived. */
  readonly form?: GameForm;
  readonly draft: Pick<DraftController, 'design' | 'project' | 'change' | 'changeSetting'>;
}

/** A setting's field, in which the game's own wording wins over what all games share. */
function fieldOf(name: string, form?: GameForm): Partial<FormField> {
  return { isMain: MAIN.includes(name), ...FIELDS[name], ...form?.fields[name] };
}

/** Words an error with the form's label in place of the setting's attribute name. */
export function describeError({ phrase, setting = '' }: GameError, t: Translator, form?: GameForm) {
  return t(phrase).replace(QUOTED_NAME, (whole, mark, name) =>
    name === setting ? mark + (t(fieldOf(name, form).label) ?? name) : whole,
  );
}

/**
 * Lists a setting's choices, or gives undefined if it is typed. The first has no value, and so leaves
 * the setting out. Where a game's form does not word them, the schema's choices are shown as they are.
 */
export function choicesOf(
  { choices }: Option,
  labels?: Record<string, string>,
): SelectOption[] | undefined {
  if (!labels) return choices?.map((value, at) => [at ? value : '', value]);
  const { usual, ...others } = labels;
  const [byDefault = ''] = choices ?? [];
  if (usual !== undefined) return [['', usual], ...Object.entries(others)];
  const rest = Object.entries(others).filter(([value]) => value !== byDefault);
  return [['', others[byDefault] ?? byDefault], ...rest];
}

/** A list whose last choice opens a box, in which the teacher writes their own, such as a board. */
function drawListWithOwn(
  field: Field,
  options: SelectOption[],
  own: Translated<NonNullable<FormField['own']>>,
) {
  const { id, value } = field;
  const isOwn = !options.some(([each]) => each === value);
  const list = drawSelect({
    ...field,
    problem: undefined,
    value: isOwn ? own.example : value,
    options: [...options, [own.example, own.option]],
  });
  if (!isOwn) return [list, null];
  const box = drawTextArea({
    ...field,
    id: `own-${id}`,
    label: own.label,
    hint: own.hint,
    rows: own.rows,
    isCode: true,
    // A space stands for no text, so that text which is deleted to be typed again keeps its field open.
    value: value === ' ' ? '' : value,
    change: (text) => field.change(text || ' '),
  });
  return [list, box];
}

export function drawSetting(
  { t, form, draft }: SettingsContext,
  name: string,
  error?: GameError,
  { isGraded, isClass }: Purpose = {},
) {
  const { game, settings } = draft.design;
  const option = { ...GRADING_SETTINGS, ...schemaOf(game) }[name]!;
  const {
    label = name,
    hint,
    placeholder,
    options: labels,
    graded,
    sprint,
    own,
  } = t(fieldOf(name, form));
  const value = settings[name] ?? '';
  const field = {
    id: name,
    label,
    hint,
    placeholder,
    ...(isGraded && graded),
    ...((isGraded || isClass) &&
      name === 'min-questions' && { placeholder: `${GRADED_QUESTIONS}` }),
    ...(isSprinting(draft.design) && sprint),
    value,
    problem: error?.setting === name ? describeError(error, t, form) : undefined,
    change: (text: string) => draft.changeSetting(name, text),
  };
  if (option.type === 'switch') {
    return html`<div class="wide">
      ${drawCheckbox(field.label, !OFF.test(value), (isOn) => field.change(isOn ? 'on' : ''))}
    </div>`;
  }
  const options = choicesOf(option, labels);
  if (!options) return drawTextField({ ...field, isNumber: option.type === 'number' });
  if (own) return drawListWithOwn(field, options, own);
  // `chalkplay pack` takes spellings that the form does not offer, and its files can be opened here.
  const isOffered = options.some(([each]) => each === value);
  return drawSelect({ ...field, options: isOffered ? options : [...options, [value, value]] });
}

/** What the game is being designed for. */
export interface Purpose {
  isGraded?: boolean;
  isClass?: boolean;
  /** The names of the settings that make no sense there, among which may be `title`. */
  without?: string[];
}

export function drawSettings(
  context: SettingsContext,
  problem: GameError | undefined,
  purpose: Purpose,
) {
  const { t, form, draft } = context;
  const { game, own } = draft.project;
  const schema = schemaOf(game);
  const isSprint = isSprinting(draft.project);
  const hasQuestions = isSprint || gameOf(game).features.questions === 'always' || own;
  const unused = [
    ...(hasQuestions ? [] : Object.keys(QUESTION_OPTIONS)),
    ...Object.keys(schema).filter((name) => isSprint && fieldOf(name, form).isClassicOnly),
  ];
  const leftOut = [
    ...UNLISTED,
    ...(purpose.without ?? []),
    // A setting that is at fault stays in sight, to be put right.
    ...unused.filter((name) => name !== problem?.setting),
  ];
  const names = namesInUse(draft.project).filter((name) => !leftOut.includes(name));
  // A sprint asks far more than the fewest, so there that seldom matters.
  const main = names.filter(
    (name) => fieldOf(name, form).isMain && !(isSprint && name === 'min-questions'),
  );
  const more = names.filter((name) => !main.includes(name));
  const switches = more.filter((name) => schema[name]!.type === 'switch');
  const draw = (name: string) => drawSetting(context, name, problem, purpose);
  const title = drawTextField({
    ...t(DESIGNER.title),
    id: 'game-title',
    value: draft.design.title,
    problem: problem?.setting === 'title' ? t(problem.phrase) : undefined,
    change: (title) => draft.change({ title }),
  });
  return html`<div class="fields">
      ${leftOut.includes('title') ? null : html`<div class="wide">${title}</div>`} ${main.map(draw)}
    </div>
    <details class="more">
      <summary>${t(DESIGNER.moreOptions)}</summary>
      <div class="fields">
        ${[...more.filter((name) => !switches.includes(name)), ...switches].map(draw)}
      </div>
    </details>`;
}
