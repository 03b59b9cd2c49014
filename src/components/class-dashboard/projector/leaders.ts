// Who the projector names, and how it draws them.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Translator } from '../../../engine/translator.js';
import type { Overview } from '../../../protocol/messages.js';
import { drawCounter, initialsOf } from '../../../ui/sprint/tokens.js';
import { ranked, TOP_FEW, type Ranked } from '../ranking.js';
import { PROJECTOR } from '../wording.js';

export type Runner = Ranked & { points: number; isNamed: boolean };

/** Everyone in the race, best first. Those who have yet to move are not among the top few. */
export const runnersIn = ({ pupils, hidesNames }: Overview): Runner[] =>
  ranked(pupils.filter(({ hasLeft }) => !hasLeft)).map(({ points = 0, ...pupil }, at) => ({
    ...pupil,
    points,
    isNamed: !hidesNames || (at < TOP_FEW && points > 0),
  }));

export const counterOf = ({ name, id, playedFor, isNamed }: Runner, points?: number) =>
  drawCounter(isNamed ? initialsOf(name) : '', playedFor ?? id, points);

export const drawLeaders = (runners: Runner[], t: Translator) =>
  html`<ol class="front-runners" part="standings" aria-label=${t(PROJECTOR.leaders)}>
    ${repeat(
      runners.filter(({ isNamed }) => isNamed),
      ({ id }) => id,
      (runner) =>
        html`<li>
          <span>${runner.rank}</span><span aria-hidden="true">${counterOf(runner)}</span>
          <bdi>${runner.name}</bdi><b>${t.number(runner.points)}</b>
        </li>`,
    )}
  </ol>`;
