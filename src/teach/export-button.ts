import { html } from 'lit';
import { exportData } from './answers/export-data.js';
import type { Running } from './running.js';
import type { ClassScreen } from './screen.js';
import { TEACH } from './wording.js';

/** Draws a button that downloads all the data of the screen's class, or of one of its pupils. */
export function drawExportButton(
  { context, details, running, t }: ClassScreen & { running: Running },
  label: string,
  pupilId?: string,
) {
  const download = () =>
    running.run(async () => {
      context.messages.inform(t(TEACH.exporting));
      await exportData(context, details, t, pupilId);
      return t(TEACH.exported);
    }, 'export');
  return html`<button @click=${download}>${label}</button>`;
}
