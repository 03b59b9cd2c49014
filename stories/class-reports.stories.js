import { html } from 'lit';
import { action } from 'storybook/actions';
import { authoringStyles } from '../dist/lib/authoring/styles.js';
import { FOR_CLASSES } from '../dist/lib/i18n/for-classes.js';
import { drawProgressReport } from '../dist/lib/teach/reports/progress-report.js';
import { drawQuestionReport } from '../dist/lib/teach/reports/question-report.js';
import { reportStyles } from '../dist/lib/teach/reports/styles.js';
import { FIRST_CHOICES } from '../dist/lib/teach/reports/view.js';
import { drawWorkReport } from '../dist/lib/teach/reports/work-report.js';
import { sharedStyles } from '../dist/lib/teach/shared-styles.js';
import { define } from '../dist/lib/ui/define.js';
import { drawBox } from '../dist/lib/ui/frame/box.js';
import { LocalizedElement } from '../dist/lib/ui/localized-element.js';
import { theme } from '../dist/lib/ui/theme.js';
import { LANG } from './support/game-story.js';
import { details, report } from './support/sample-class.js';

/** Stands in for the teacher's page. What would need a server is logged as an action. */
class SampleReport extends LocalizedElement {
  static styles = [theme, authoringStyles, sharedStyles, reportStyles];

  shipped = FOR_CLASSES;

  render() {
    const view = {
      t: this.t,
      details,
      report,
      choices: this.choices,
      choose: (choices) => {
        this.choices = { ...this.choices, ...choices };
        this.requestUpdate();
      },
      focusOn: (id) => this.updateComplete.then(() => this.renderRoot.getElementById(id).focus()),
      open: action('open'),
      exportFile: action('export'),
      makeGame: action('make a game'),
    };
    const page = html`<div style="padding: 1em">
      <h2 id="title">${details.name}</h2>
      ${this.draw(view)}
    </div>`;
    return drawBox(page, this.t);
  }
}

define('sample-report', SampleReport);

const storyOf = (draw, choices) => ({
  render: ({ lang }) =>
    Object.assign(document.createElement('sample-report'), {
      lang,
      draw,
      choices: { ...FIRST_CHOICES, ...choices },
    }),
});

export default {
  title: 'Teachers/Class reports',
  args: { lang: 'en' },
  argTypes: { lang: LANG },
};

export const WhoHasNotDoneIt = storyOf(drawWorkReport);

export const WhatToTeachAgain = storyOf(drawQuestionReport);

export const WhoIsFallingBehind = storyOf(drawProgressReport);

export const OverTheWeeks = storyOf(drawProgressReport, { progressTable: { by: 'week' } });
