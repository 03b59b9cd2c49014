import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { drawSelect } from '../../authoring/controls.js';
import { describeMoment } from '../../runtime/classes/times.js';
import { define } from '../../ui/define.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { timeZoneOptions } from './time-zones.js';
import { CLASS_SETTINGS } from './wording.js';

/** Changes a class's time zone. */
class TimeZoneForm extends ClassScreen {
  /** The zone that has been chosen, but not yet saved. */
  @state() private chosen?: string;

  private readonly running = new Running(this);

  private get timeZone(): string {
    return this.chosen ?? this.details.timeZone;
  }

  private async save(event: SubmitEvent) {
    event.preventDefault();
    const { context, details, timeZone, t } = this;
    const isSaved = await this.running.run(async () => {
      await context.call('changeClass', { classId: details.id, timeZone });
      return t(CLASS_SETTINGS.zoneChanged, { timeZone });
    });
    if (isSaved && this.chosen === timeZone) this.chosen = undefined;
  }

  protected override render() {
    const { details, timeZone, t } = this;
    const moment = describeMoment(details.now, { timeZone, now: details.now }, t);
    return html`<div class="stack">
      <form class="field-and-button" @submit=${this.save}>
        ${drawSelect({
          id: 'time-zone',
          label: t(CLASS_SETTINGS.timeZone),
          value: timeZone,
          options: timeZoneOptions(details.timeZone),
          change: (chosen) => (this.chosen = chosen),
        })}
        <button>${t(CLASS_SETTINGS.change)}</button>
      </form>
      <p class="soft hint">${t(CLASS_SETTINGS.timeZoneHint, { moment })}</p>
    </div>`;
  }
}

define('chalk-time-zone', TimeZoneForm);
