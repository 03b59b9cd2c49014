// A sprint's teams: how they are dealt, and how they stand.
import { html } from 'lit';
import { drawSelect, type SelectOption } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import { MOST_TEAMS, type Overview, type PupilOverview } from '../../protocol/messages.js';
import { TEAMS } from '../../protocol/wording.js';
import { drawCounter } from '../../ui/sprint/tokens.js';
import type { OrderContext } from './context.js';
import { rankedTeams } from './ranking.js';
import { TEAM_WORDING } from './wording.js';

const FEWEST_TEAMS = 2;

export const drawTeamName = (team: number, t: Translator) =>
  html`<span class="team"
    ><span aria-hidden="true">${drawCounter('', team)}</span>${t(TEAMS[team]!)}</span
  >`;

export function drawTeamDealing({ t, classroom }: OrderContext, { teams = 0 }: Overview) {
  const deal = (count: number) => classroom.send({ type: 'teams', count });
  const counts = Array.from(
    { length: MOST_TEAMS - FEWEST_TEAMS + 1 },
    (_, at) => at + FEWEST_TEAMS,
  );
  return html`${drawSelect({
    id: 'teams',
    label: t(TEAM_WORDING.title),
    value: String(teams),
    options: [
      ['0', t(TEAM_WORDING.none)],
      ...counts.map((count): SelectOption => [String(count), t(TEAM_WORDING.count, { count })]),
    ],
    change: (count) => deal(Number(count)),
  })}
  ${teams ? html`<button @click=${() => deal(teams)}>${t(TEAM_WORDING.shuffle)}</button>` : null}`;
}

export function drawTeamPicker(
  { t, classroom }: OrderContext,
  { teams }: Overview,
  pupil: PupilOverview,
) {
  if (!teams) return null;
  return drawSelect({
    id: 'team',
    label: t(TEAM_WORDING.team),
    value: String(pupil.team),
    options: TEAMS.slice(0, teams).map((name, team) => [String(team), t(name)]),
    change: (team) => classroom.send({ type: 'team', member: pupil.id, team: Number(team) }),
  });
}

export function drawTeamStandings(pupils: PupilOverview[], t: Translator) {
  const teams = rankedTeams(pupils);
  if (!teams.length) return null;
  return html`<section class="team-standings">
    <h3>${t(TEAM_WORDING.byMean)}</h3>
    <ol>
      ${teams.map(
        ({ team, rank, mean }) =>
          html`<li>
            <span>${rank}</span>${drawTeamName(team, t)}<b
              >${t.number(Math.round(mean * 10) / 10)}</b
            >
          </li>`,
      )}
    </ol>
  </section>`;
}
