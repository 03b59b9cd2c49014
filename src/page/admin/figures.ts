// The load and the storage, as the administrator's page shows them.
import { html } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import type { Translator } from '../../engine/translator.js';
import type { AdminStatus } from '../../protocol/admin.js';
import { ADMIN } from './wording.js';

type Figure = [label: Phrase, value: string | undefined];

const format = (value: number, t: Translator, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(t.tag, { maximumFractionDigits: 0, ...options });

function formatBytes(bytes: number, t: Translator): string {
  const [size, unit] = bytes < 1e9 ? [bytes / 1e6, 'megabyte'] : [bytes / 1e9, 'gigabyte'];
  return format(size, t, { style: 'unit', unit, maximumFractionDigits: 1 });
}

const drawFigures = (figures: Figure[], t: Translator) =>
  html`<dl>
    ${figures.map(
      ([label, value]) =>
        value &&
        html`<div>
          <dt>${t(label)}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

export function drawLoad({ load }: AdminStatus, t: Translator) {
  const figures: Figure[] = [
    [ADMIN.devices, format(load.devices, t)],
    [ADMIN.roomsInUse, format(load.rooms, t)],
    [ADMIN.moves, format(load.movesASecond, t)],
    [ADMIN.processor, format(load.cpuShare, t, { style: 'percent' })],
    [ADMIN.delay, format(load.delayMs, t, { style: 'unit', unit: 'millisecond' })],
    [ADMIN.memory, formatBytes(load.memoryBytes, t)],
    [ADMIN.processes, format(load.processes, t)],
  ];
  return html`<section>
    <h2>${t(ADMIN.load)}</h2>
    ${drawFigures(figures, t)}
    <p class="soft">${t(ADMIN.loadNote)}</p>
  </section>`;
}

export function drawStorage({ storage }: AdminStatus, t: Translator) {
  const figures: Figure[] | undefined = storage && [
    [ADMIN.kind, storage.kind],
    [ADMIN.rooms, format(storage.rooms, t)],
    [ADMIN.size, formatBytes(storage.bytes, t)],
    [ADMIN.free, storage.freeBytes === undefined ? undefined : formatBytes(storage.freeBytes, t)],
  ];
  return html`<section>
    <h2>${t(ADMIN.storage)}</h2>
    ${figures ? drawFigures(figures, t) : html`<p class="problem">${t(ADMIN.noStorage)}</p>`}
  </section>`;
}
