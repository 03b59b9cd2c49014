import { html } from 'lit';
import { SPOILS } from '../../../engine/escape/battle.js';
import { placeOf } from '../../../engine/escape/map.js';
import { OUTCOMES, SETBACKS } from '../../../engine/escape/outcomes.js';
import { stepsLeft } from '../../../engine/escape/routes.js';
import type { Battle } from '../../../engine/escape/state.js';
import { escapeTrack, type EscapeTrack } from '../../../engine/escape/track.js';
import type { OwnView, SprintView } from '../../../engine/sprint/view.js';
import type { Translator } from '../../../engine/translator.js';
import { drawDie } from '../../../ui/die.js';
import { seatMark } from '../../../ui/icons.js';
import type { SprintScene, Telling, TrackRenderer } from '../../../ui/sprint/track-renderer.js';
import { browserSprint } from '../../sprint.js';
import '../cards-and-battles/index.js';
import { CARDS, SCREEN } from '../renderer/wording.js';
import { reachOf } from './map.js';
import { ESCAPE_SPRINT } from './wording.js';

type View = SprintView<EscapeTrack>;

const drawArt = (happening: EscapeTrack['happening']) =>
  html`<chalk-luck .happening=${happening}></chalk-luck>`;

function tellBattle(battle: Battle, { runners, own }: View, t: Translator): Telling {
  const { players, numbers, winner, margin } = battle;
  const nameOf = (seat: number) => runners[seat]!.name;
  const loser = nameOf(players.find((seat) => seat !== winner)!);
  const result = t(ESCAPE_SPRINT.battle, {
    winner: nameOf(winner),
    loser,
    high: Math.max(...numbers),
    low: Math.min(...numbers),
    steps: SPOILS[margin].winnerSteps,
  });
  const isAttacked = own.every(({ player }) => player !== players[0]);
  return {
    words: `${result} ${t(ESCAPE_SPRINT.loses[margin], { loser })}`,
    cheer: isAttacked ? t(ESCAPE_SPRINT.attacked, { name: nameOf(players[0]) }) : undefined,
    sound: 'clash',
  };
}

function tell(happening: EscapeTrack['happening'], view: View, t: Translator): Telling {
  if (happening.type === 'battle') {
    const isTold = view.own.some(({ player }) => happening.players.includes(player));
    return isTold ? tellBattle(happening, view, t) : {};
  }
  const own = view.own.find(({ player }) => player === happening.player);
  if (!own) return {};
  switch (happening.type) {
    case 'roll':
    case 'rations': {
      const picture = happening.type === 'roll' ? drawDie(happening.value, t) : drawArt(happening);
      return {
        words: t(ESCAPE_SPRINT.roll, { steps: happening.steps + own.track.spoils }),
        picture,
      };
    }
    case 'miss':
      return { words: t(ESCAPE_SPRINT.miss) };
    case 'move':
      return { sound: 'step' };
    case 'chance': {
      const outcome = OUTCOMES[happening.outcome - 1]!;
      const [title, effect] = t(CARDS[outcome]);
      const isGood = happening.works && !SETBACKS.includes(outcome);
      return {
        words: t(happening.works ? ESCAPE_SPRINT.chance : ESCAPE_SPRINT.noEffect, {
          title,
          effect,
        }),
        cheer: isGood ? title : undefined,
        picture: drawArt(happening),
        sound: isGood ? 'streak' : 'slide',
      };
    }
    case 'escape': {
      const cheer = t(ESCAPE_SPRINT.escaped);
      return { words: cheer, cheer, isGrand: true, sound: 'fanfare' };
    }
    default:
      return {};
  }
}

function describeStakes(own: OwnView<EscapeTrack>, view: View, t: Translator): string {
  const { map, survivors } = view.track;
  const { at, gear, misses } = survivors[own.player]!;
  const { steps } = own.track;
  if (own.phase !== 'move')
    return t(misses ? ESCAPE_SPRINT.stakesMissing : ESCAPE_SPRINT.stakes, {
      steps: stepsLeft(map, at, gear),
    });
  if (!steps) return t(ESCAPE_SPRINT.challenge);
  return reachOf(view, own).length ? t(ESCAPE_SPRINT.pick, { steps }) : t(ESCAPE_SPRINT.boxedIn);
}

function drawMoves(
  { t, view, actions, send }: SprintScene<EscapeTrack>,
  own: OwnView<EscapeTrack>,
) {
  const { player } = own;
  const [best] = reachOf(view, own);
  if (best) {
    const go = () => send({ type: 'move', to: placeOf(view.track.map, best.to), player });
    return html`<div class="spotlight" aria-hidden="true">
        ${seatMark(player)} +${own.track.steps}
      </div>
      <div class="buttons">
        <button class="primary" part="button" @click=${go}>${t(ESCAPE_SPRINT.best)}</button>
      </div>`;
  }
  const buttons = actions.map((action) => {
    if (action.type !== 'battle')
      return html`<button data-focus @click=${() => send(action)}>
        ${t(action.type === 'stay' ? SCREEN.stay : SCREEN.decline)}
      </button>`;
    return html`<button class="primary" part="button" @click=${() => send(action)}>
      ${t(SCREEN.battle, { name: view.runners[action.rival]!.name })}
    </button>`;
  });
  return html`<div class="buttons">${buttons}</div>`;
}

const renderer: TrackRenderer<EscapeTrack> = {
  howToPlay: ESCAPE_SPRINT.howToPlay,
  drawBoard: (scene, own) =>
    html`<chalk-sprint-map .scene=${scene} .own=${own}></chalk-sprint-map>`,
  stakesOf: (own, view, t) => ({ words: describeStakes(own, view, t) }),
  tell,
  drawMoves,
};

export const sprint = browserSprint(escapeTrack, renderer);
