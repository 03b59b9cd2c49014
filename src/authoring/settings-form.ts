import { html } from 'lit';
import type { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import { GRADED_QUESTIONS, SETTINGS, SWITCHES } from '../packaging/project.js';
import { drawLines, drawSelect, drawText, drawTick } from './controls.js';
import { FIELDS, OWN_LAYOUT, type FieldWording } from './field-wording.js';
import { DESIGNER } from './wording.js';
import type { Workbench } from './workbench.js';

/** The rest are under More options. */
const MAIN = ['players', 'computers', 'minutes', 'map', 'difficulty', 'hints', 'min-questions'];
const NUMBERS = ['computers', 'minutes', 'min-questions', 'time-scale', 'pass-mark', 'max-games'];
/** They have a place of their own, or are for web developers. */
const UNLISTED = ['topics', 'storage'];
const EXAMPLES: Record<string, string> = {
  board: 'ladders: 4-25, 33-62; snakes: 47-16, 95-56; mines: 12, 70',
  map: 'S...?...FF...?..\n..MM....FF..LL..\n?.MM..?.....LL.?\n.......RR......V',
};

/** An error in the form's own words for the setting. */
export const explain = ({ phrase, setting = '' }: GameError, t: Translator) =>
  t(phrase).replace(/([“«„"]\s?)([\w-]+)(?=\s?[”»“"])/, (whole, mark, name) =>
    name === setting ? mark + (t(FIELDS[name]?.label) ?? name) : whole,
  );

export function drawSetting(
  bench: Workbench,
  name: string,
  trouble?: GameError,
  wording: FieldWording = bench.t(FIELDS[name]!),
) {
  const { t } = bench;
  const value = bench.work.settings[name] ?? '';
  const problem = trouble?.setting === name ? explain(trouble, t) : undefined;
  const { options: labels, ...words } = wording;
  const field = { ...words, id: name, value, problem, change: bench.set.bind(bench, name) };
  if (SWITCHES.includes(name)) {
    const isOn = !/^(|off|false|no|0)$/i.test(value);
    return html`<div class="wide">
      ${drawTick(wording.label, isOn, (on) => field.change(on ? 'on' : ''))}
    </div>`;
  }
  if (!labels) return drawText({ ...field, isNumber: NUMBERS.includes(name) });
  const { usual, ...others } = labels;
  const options: [string, string][] = [['', usual!], ...Object.entries(others)];
  const own = t(OWN_LAYOUT[name]);
  const isOwn = !options.some(([each]) => each === value);
  // The command takes spellings that the form does not offer, and its files can be opened here.
  if (!own)
    return drawSelect({ ...field, options: isOwn ? [...options, [value, value]] : options });

  // Text that is deleted to be typed again must not close its own field.
  const write = (text: string) => field.change(text || ' ');
  return [
    drawSelect({
      ...{ ...field, problem: undefined, value: isOwn ? EXAMPLES[name]! : value },
      options: [...options, [EXAMPLES[name]!, own.option]],
    }),
    isOwn
      ? drawLines({
          ...{ ...field, ...own, id: `own-${name}`, rows: name === 'map' ? 6 : 2, isCode: true },
          ...{ value: value === ' ' ? '' : value, change: write },
        })
      : null,
  ];
}

export interface Setting {
  isGraded?: boolean;
  /** Settings that make no sense here. */
  without?: string[];
}

export function drawSettings(bench: Workbench, problem: GameError | undefined, setting: Setting) {
  const { t } = bench;
  const { game, own } = bench.project;
  const isAsking = game === 'quiz-ladder-board' || own;
  const left = [
    ...UNLISTED,
    ...(setting.without ?? []),
    ...(isAsking
      ? []
      : ['min-questions', 'time-scale'].filter((name) => name !== problem?.setting)),
  ];
  const names = SETTINGS[game].filter((name) => !left.includes(name));
  const draw = (name: string) =>
    drawSetting(bench, name, problem, {
      ...t(FIELDS[name]!),
      ...t(FIELDS[name]!.inGame?.[game]),
      ...(setting.isGraded && t(FIELDS[name]!.graded)),
      ...(setting.isGraded && name === 'min-questions' && { placeholder: `${GRADED_QUESTIONS}` }),
    });
  const more = names.filter((name) => !MAIN.includes(name));
  const switchesLast = (a: string, b: string) => +SWITCHES.includes(a) - +SWITCHES.includes(b);
  const title = drawText({
    ...t(DESIGNER.title),
    id: 'game-title',
    value: bench.work.title,
    problem: problem?.setting === 'title' ? t(problem.phrase) : undefined,
    change: (title) => bench.change({ title }),
  });
  return html`<div class="fields">
      <div class="wide">${title}</div>
      ${names.filter((name) => MAIN.includes(name)).map(draw)}
    </div>
    <details class="more">
      <summary>${t(DESIGNER.moreOptions)}</summary>
      <div class="fields">${more.sort(switchesLast).map(draw)}</div>
    </details>`;
}
