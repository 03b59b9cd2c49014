import { html } from 'lit';
import { action } from 'storybook/actions';
import { FOR_PUPILS_PAGE } from '../dist/lib/i18n/for-pupils-page.js';
import { listStyles } from '../dist/lib/learn/list-styles.js';
import { pageStyles } from '../dist/lib/learn/page-styles.js';
import { drawWorkList } from '../dist/lib/learn/work-list.js';
import { define } from '../dist/lib/ui/define.js';
import { LocalizedElement } from '../dist/lib/ui/localized-element.js';
import { theme } from '../dist/lib/ui/theme.js';
import { LANG } from './support/game-story.js';

/** Draws the list as a server's `/learn` does, from whatever work it is given. */
class SampleList extends LocalizedElement {
  static styles = [theme, pageStyles, listStyles];
  static properties = { work: { attribute: false } };

  shipped = FOR_PUPILS_PAGE;

  render() {
    const { t, work } = this;
    const list = drawWorkList({ t, work, start: action('start'), join: action('join') });
    return html`<div class="frame" lang=${t.tag}>
      <div class="column">
        <h1>${work.className}</h1>
        ${list}
      </div>
    </div>`;
  }
}

define('sample-pupils-list', SampleList);

const onDay = (day) => Date.UTC(2030, 2, day, 15);

const attempt = (day, right, asked, more) => ({
  id: `attempt-${day}`,
  score: right / asked,
  right,
  asked,
  startedAt: onDay(day),
  playedAt: onDay(day),
  isFinished: true,
  isLate: false,
  ...more,
});

const homework = (title, dueDay, attemptsAllowed, more) => ({
  id: `due-${dueDay}`,
  title,
  game: 'quiz-ladder-board',
  opensAt: onDay(dueDay - 7),
  dueAt: onDay(dueDay),
  homework: { attempts: attemptsAllowed, counts: 'best', takesLateWork: true },
  attempts: [],
  ...more,
});

const WORK = {
  className: '7B Maths',
  name: 'Ana Silva',
  timeZone: 'Europe/Madrid',
  now: onDay(19),
  assignments: [
    homework('Times tables', 1, 1),
    homework('Negative numbers', 8, 1, {
      attempts: [attempt(9, 6, 10, { isLate: true })],
      counting: 'attempt-9',
    }),
    {
      id: 'live',
      title: 'Friday quiz',
      game: 'escape-board',
      opensAt: onDay(15),
      attempts: [attempt(15, 14, 16)],
      counting: 'attempt-15',
    },
    homework('Angles', 18, 1, {
      attempts: [attempt(16, 3, 4, { isFinished: false })],
      next: 'resume',
    }),
    homework('Fractions', 20, 3, {
      attempts: [attempt(17, 5, 10), attempt(18, 9, 10)],
      counting: 'attempt-18',
      next: 'start',
    }),
    homework('Percentages', 22, 2, { game: 'escape-board', next: 'start' }),
  ],
};

export default {
  title: 'Teachers/A pupil’s page',
  argTypes: { lang: LANG },
  args: { lang: 'en', hasLiveGame: true },
  render({ lang, hasLiveGame }) {
    const live = hasLiveGame ? { code: 'K7M4XB', game: 'quiz-ladder-board', lang } : undefined;
    return html`<sample-pupils-list lang=${lang} .work=${{ ...WORK, live }}></sample-pupils-list>`;
  },
};

export const TheList = {};
