// Puts a sprint's happenings into words, cheers and sounds, for the people at this screen.
import type { Posed } from '../../engine/questions/question.js';
import type { Sprint } from '../../engine/sprint/rules.js';
import { AUDIENCES, type SprintHappening } from '../../engine/sprint/state.js';
import type { TrackTypes } from '../../engine/sprint/track.js';
import type { OwnView, SprintView } from '../../engine/sprint/view.js';
import type { Translator } from '../../engine/translator.js';
import { ordinalText } from '../../i18n/ordinal.js';
import { describeFigure } from '../question/figure-words.js';
import { readable } from '../question/readable.js';
import type { Beat } from '../scene.js';
import { shownIn, type Telling, type TrackRenderer } from './track-renderer.js';
import { SPRINT } from './wording.js';

type Happening = Sprint['happening'];

/** A streak is cheered at three, and then at every five. */
const isMilestone = (streak: number) => streak === 3 || (streak > 0 && streak % 5 === 0);
const GRAND_STREAK = 10;

const isCommon = (happening: Happening): happening is SprintHappening =>
  happening.type in AUDIENCES;

function tellAnswer(correct: boolean, own: OwnView, t: Translator): Telling[] {
  const { streak, feedback } = own;
  if (!correct) {
    const answer = readable(feedback?.solution?.answer ?? []);
    const words = `${t(SPRINT.wrong, { answer })} ${readable(feedback?.advice ?? [])}`;
    return [{ words: words.trim(), sound: 'wrong' }];
  }
  const right: Telling = { words: t(SPRINT.right), sound: 'right' };
  if (!isMilestone(streak)) return [right];
  const cheer = t(SPRINT.inARow, { count: streak });
  return [right, { cheer, isGrand: streak % GRAND_STREAK === 0, sound: 'streak' }];
}

function tellCommon(happening: SprintHappening, own: OwnView, t: Translator): Telling[] {
  switch (happening.type) {
    case 'answer':
      return tellAnswer(happening.correct, own, t);
    case 'unreadable':
      return [{ spoken: happening.reason }];
    case 'overtake': {
      const { place } = happening;
      const cheer =
        place === 1 ? t(SPRINT.lead) : t(SPRINT.overtake, { place: ordinalText(place, t) });
      return [{ cheer, sound: 'overtake' }];
    }
    case 'goal':
      return [{ cheer: t(SPRINT.goalReached), isGrand: true, sound: 'fanfare' }];
    case 'time-up':
      return [{ sound: 'victory' }];
    default:
      return [];
  }
}

/** On a shared screen, the first words say whose news it is. */
export function tellingsOf<T extends TrackTypes>(
  happenings: Happening[],
  view: SprintView<T>,
  track: TrackRenderer<T>,
  t: Translator,
): Telling[] {
  let isNamed = view.turn === null;
  return happenings.flatMap((happening) => {
    const player = 'player' in happening ? happening.player : shownIn(view).player;
    const own = view.own.find((each) => each.player === player);
    if (isCommon(happening) && !own) return [];
    const tellings = isCommon(happening)
      ? tellCommon(happening, own!, t)
      : [track.tell(happening, view, t)];
    const [first] = tellings;
    if (isNamed || !own || !first?.words) return tellings;
    isNamed = true;
    const words = t(SPRINT.ofPlayer, { name: view.runners[player]!.name, words: first.words });
    return [{ ...first, words }, ...tellings.slice(1)];
  });
}

/** The focus stays in one place, so a screen reader has to be told of each new question. */
function sayQuestion({ prompt, figure, choices = [] }: Posed, t: Translator): string {
  const numbered = choices.map((choice, at) =>
    t(SPRINT.choice, { number: at + 1, choice: readable(choice) }),
  );
  return [readable(prompt), figure ? describeFigure(t, figure) : [], numbered].flat().join(' ');
}

/** Says what the person whom the screen is for is to do now. */
function sayNext<T extends TrackTypes>(
  view: SprintView<T>,
  track: TrackRenderer<T>,
  t: Translator,
) {
  const own = shownIn(view);
  const { phase, question, wait } = own;
  if (wait) return t(SPRINT.waitSeconds, { seconds: Math.ceil((wait.until - wait.from) / 1000) });
  if (phase === 'feedback') return t(SPRINT.waitOver);
  if (phase === 'move') return track.stakesOf(own, view, t).words;
  return question && sayQuestion(question, t);
}

/** These leave the person whom the screen is for with something new to do. */
const LEADS_ON = ['ask', 'answer', 'turn', 'wait-over', 'move'];

/** A screen reader hears the verdict and the next question, and nothing of anyone else's race. */
export function beatsOf<T extends TrackTypes>(
  happenings: Happening[],
  view: SprintView<T>,
  track: TrackRenderer<T>,
  t: Translator,
): Beat[] {
  const { player } = shownIn(view);
  const told = tellingsOf(happenings, view, track, t).map(({ words, spoken, cheer, sound }) => ({
    words: words ?? spoken ?? cheer,
    sound,
  }));
  const leadsOn = happenings.some(
    (each) => LEADS_ON.includes(each.type) && 'player' in each && each.player === player,
  );
  if (happenings.length && !leadsOn) return told;
  const hasTurned =
    view.turn !== null && (!happenings.length || happenings.some(({ type }) => type === 'turn'));
  const turn = hasTurned ? t(SPRINT.turn, { name: view.runners[player]!.name }) : undefined;
  return [...told, { words: turn }, { words: sayNext(view, track, t) }];
}
