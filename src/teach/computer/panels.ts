// What opens under the pupils' address: the help with connecting, and this computer's settings.
import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import type { ComputerStatus, Network } from '../../protocol/computer.js';
import { drawConfirmButton } from '../confirm-button.js';
import type { PageContext } from '../page-context.js';
import type { Running } from '../running.js';
import { TEACH } from '../wording.js';
import { COMPUTER } from './wording.js';

export interface PanelContext {
  page: PageContext;
  status: ComputerStatus;
  running: Running;
  t: Translator;
  letJoin(mayJoin: boolean): Promise<void>;
}

const { help: HELP, settings: SETTINGS } = COMPUTER;

function drawNetworks({ page, status, running, t }: PanelContext) {
  const { networks, network: present, mayJoin } = status;
  const choices = networks.filter(
    ({ name }, at) => networks.findIndex((each) => each.name === name) === at,
  );
  if (!mayJoin || choices.every(({ name }) => name === present?.name)) return null;
  const drawChoice = ({ name, address }: Network) => {
    const choose = () => running.run(() => page.computer.call('chooseNetwork', { name }), name);
    return html`<label class="tick">
      <input type="radio" name="network" .checked=${name === present?.name} @change=${choose} />
      <span dir="ltr">${address}</span><bdi class="soft">${name}</bdi>
    </label>`;
  };
  return html`<fieldset>
    <legend>${t(HELP.networks)}</legend>
    ${choices.map(drawChoice)}
  </fieldset>`;
}

export function drawHelp(context: PanelContext) {
  const { status, t } = context;
  const port = String(status.port);
  return html`<div class="panel">
    <ol class="stack">
      ${t(HELP.steps).map(({ title, text }) => html`<li><b>${title}</b> ${t.fill(text, { port })}</li>`)}
    </ol>
    ${drawNetworks(context)}
  </div>`;
}

export const drawStopButton = ({ page, running, t }: PanelContext) =>
  drawConfirmButton({
    label: t(SETTINGS.stop),
    question: t(SETTINGS.stopSure),
    note: t(SETTINGS.stopNote),
    act: () => running.run(() => page.computer.call('stop', {}), 'stop'),
  });

export function drawSettings(context: PanelContext) {
  const { page, status, running, t, letJoin } = context;
  const backUp = () =>
    running.run(async () => {
      page.messages.inform(t(TEACH.exporting));
      return t(SETTINGS.backedUp, { name: await page.computer.saveBackup() });
    }, 'backup');
  const closeButton = drawConfirmButton({
    label: t(SETTINGS.close),
    question: t(SETTINGS.closeSure),
    act: () => letJoin(false),
  });
  return html`<div class="panel">
    <p>${t(SETTINGS.keptIn)} <b dir="ltr">${status.folder}</b></p>
    <div class="buttons">
      <button @click=${backUp}>${t(SETTINGS.backUp)}</button>
      ${status.mayJoin && !status.isFixed ? closeButton : null} ${drawStopButton(context)}
    </div>
  </div>`;
}
