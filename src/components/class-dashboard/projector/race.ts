import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { LAP_POINTS, MOST_RUNNERS } from '../../../engine/sprint/track.js';
import type { Translator } from '../../../engine/translator.js';
import type { TrackProjector } from '../../../games/definition.js';
import type { Overview } from '../../../protocol/messages.js';
import { drawTeamStandings } from '../teams.js';
import { CONTROLS } from '../wording.js';
import { counterOf, drawLeaders, runnersIn, type Runner } from './leaders.js';

/** How many rows there is room for beside the track. Teams take theirs from these. */
const ROWS = 10;
const FEWEST_LEADERS = 3;
const LANES_A_COLUMN = 15;

/** Lanes keep the order in which pupils joined, so that each can find theirs. */
function drawLanes(runners: Runner[]) {
  const shown = runners.slice(0, MOST_RUNNERS).sort((a, b) => a.id - b.id);
  const laps = Math.floor((runners[0]?.points ?? 0) / LAP_POINTS) + 1;
  const columns = Math.ceil(shown.length / LANES_A_COLUMN);
  return html`<div
    class="lanes"
    aria-hidden="true"
    .style=${`--columns: ${columns}; --laps: ${laps}`}
  >
    ${repeat(
      shown,
      ({ id }) => id,
      (runner) =>
        html`<div class="lane">
          <div .style=${`--along: ${runner.points / LAP_POINTS / laps}`}>${counterOf(runner)}</div>
        </div>`,
    )}
  </div>`;
}

export function drawRace(
  overview: Overview,
  parts: { projector?: TrackProjector; invitation: unknown; clock: unknown },
  t: Translator,
) {
  const { pupils, sprint, teams, isPaused } = overview;
  const runners = runnersIn(overview);
  const tokens = [...runners]
    .sort((a, b) => a.id - b.id)
    .map((runner) => {
      const { id, name, playedFor, isNamed, points } = runner;
      const laps = Math.floor(points / LAP_POINTS);
      return {
        id,
        points,
        face: guard([name, playedFor, isNamed, laps], () => counterOf(runner, points)),
      };
    });
  const layout = sprint?.layout;
  const leaders = Math.max(FEWEST_LEADERS, ROWS - (teams ? Math.ceil(teams / 2) + 1 : 0));
  return html`<div class="live-race">
    ${(layout && parts.projector?.draw(layout, tokens, t)) ?? drawLanes(runners)}
    <div class="beside">
      <div class="top">
        <div class="time">
          ${parts.clock} ${isPaused ? html`<p>${t(CONTROLS.paused)}</p>` : null}
        </div>
        ${parts.invitation}
      </div>
      ${drawLeaders(runners.slice(0, leaders), t)} ${drawTeamStandings(pupils, t)}
    </div>
  </div>`;
}
