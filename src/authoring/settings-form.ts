import { html } from 'lit';
import type { GameError } from '../engine/errors.js';
import { QUESTION_OPTIONS } from '../engine/options.js';
import type { Translator } from '../engine/translator.js';
import type { FormField, GameForm } from '../games/definition.js';
import { gameOf } from '../games/index.js';
import {
  GRADED_QUESTIONS,
  GRADING_SETTINGS,
  schemaOf,
  type Project,
} from '../packaging/project.js';
import { drawLines, drawSelect, drawText, drawTick } from './controls.js';
import { FIELDS } from './field-wording.js';
import { DESIGNER } from './wording.js';

/** The shared settings that are in sight. The rest are under More options. */
const MAIN = ['players', 'computers', 'minutes', 'min-questions'];
/** These have a place of their own, or are for web developers. */
const UNLISTED = ['topics', 'storage'];

/** What the form for a game's settings needs of the work in hand. */
export interface SettingsBench {
  readonly t: Translator;
  readonly work: Pick<Project, 'game' | 'title' | 'settings'>;
  readonly project: Project;
  /** The chosen game's, once it has loaded. */
  readonly form?: GameForm;
  set(name: string, value: string): void;
  change(work: { title: string }): void;
}

/** A setting's field, in which the game's own wording wins over what all games share. */
function fieldOf(name: string, form?: GameForm): Partial<FormField> {
  return { isMain: MAIN.includes(name), ...FIELDS[name], ...form?.fields[name] };
}

/** Words an error with the form's label in place of the setting's attribute name. */
export function explain({ phrase, setting = '' }: GameError, t: Translator, form?: GameForm) {
  return t(phrase).replace(/([“«„"]\s?)([\w-]+)(?=\s?[”»“"])/, (whole, mark, name) =>
    name === setting ? mark + (t(fieldOf(name, form).label) ?? name) : whole,
  );
}

export function drawSetting(
  bench: SettingsBench,
  name: string,
  error?: GameError,
  isGraded = false,
) {
  const { t, work, form } = bench;
  const { type } = { ...GRADING_SETTINGS, ...schemaOf(work.game) }[name]!;
  const { label = name, hint, placeholder, options: labels, graded, own } = t(fieldOf(name, form));
  const value = work.settings[name] ?? '';
  const field = {
    id: name,
    label,
    hint,
    placeholder,
    ...(isGraded && graded),
    ...(isGraded && name === 'min-questions' && { placeholder: `${GRADED_QUESTIONS}` }),
    value,
    problem: error?.setting === name ? explain(error, t, form) : undefined,
    change: (text: string) => bench.set(name, text),
  };
  if (type === 'switch') {
    const isOn = !/^(|off|false|no|0)$/i.test(value);
    return html`<div class="wide">
      ${drawTick(label, isOn, (on) => field.change(on ? 'on' : ''))}
    </div>`;
  }
  if (!labels) return drawText({ ...field, isNumber: type === 'number' });
  const { usual, ...others } = labels;
  const options: [string, string][] = [['', usual!], ...Object.entries(others)];
  const isOwn = !options.some(([each]) => each === value);
  // The command takes spellings that the form does not offer, and its files can be opened here.
  if (!own)
    return drawSelect({ ...field, options: isOwn ? [...options, [value, value]] : options });

  const list = drawSelect({
    ...field,
    problem: undefined,
    value: isOwn ? own.example : value,
    options: [...options, [own.example, own.option]],
  });
  if (!isOwn) return [list, null];
  const lines = drawLines({
    ...field,
    id: `own-${name}`,
    label: own.label,
    hint: own.hint,
    rows: own.rows,
    isCode: true,
    // A space stands for no text, so that text which is deleted to be typed again keeps its field open.
    value: value === ' ' ? '' : value,
    change: (text) => field.change(text || ' '),
  });
  return [list, lines];
}

/** What the game is being designed for. */
export interface Purpose {
  isGraded?: boolean;
  /** Settings that make no sense there. */
  without?: string[];
}

export function drawSettings(
  bench: SettingsBench,
  problem: GameError | undefined,
  purpose: Purpose,
) {
  const { t, form } = bench;
  const { game, own } = bench.project;
  const schema = schemaOf(game);
  const hasQuestions = gameOf(game).features.questions === 'always' || own;
  const unused = hasQuestions ? [] : Object.keys(QUESTION_OPTIONS);
  const leftOut = [
    ...UNLISTED,
    ...(purpose.without ?? []),
    // A setting that is at fault stays in sight, to be put right.
    ...unused.filter((name) => name !== problem?.setting),
  ];
  const names = Object.keys(schema).filter((name) => !leftOut.includes(name));
  const main = names.filter((name) => fieldOf(name, form).isMain);
  const more = names.filter((name) => !main.includes(name));
  const switches = more.filter((name) => schema[name]!.type === 'switch');
  const draw = (name: string) => drawSetting(bench, name, problem, purpose.isGraded);
  const title = drawText({
    ...t(DESIGNER.title),
    id: 'game-title',
    value: bench.work.title,
    problem: problem?.setting === 'title' ? t(problem.phrase) : undefined,
    change: (title) => bench.change({ title }),
  });
  return html`<div class="fields">
      <div class="wide">${title}</div>
      ${main.map(draw)}
    </div>
    <details class="more">
      <summary>${t(DESIGNER.moreOptions)}</summary>
      <div class="fields">
        ${[...more.filter((name) => !switches.includes(name)), ...switches].map(draw)}
      </div>
    </details>`;
}
