import { html } from 'lit';
import { drawSelect } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { GameForm } from '../../games/definition.js';
import { gameOf } from '../../games/index.js';
import { isSprinting, type Project } from '../../packaging/project.js';
import { tableSizeOptions } from './table-sizes.js';
import { SIZES } from './wording.js';

/** Asks how many sit at each table, unless the whole class shares one track. */
export function drawTableSize(
  { t, form }: { t: Translator; form?: GameForm },
  project: Pick<Project, 'game' | 'settings'>,
  chosenSize: number | undefined,
  change: (size: number) => void,
) {
  const isSprint = isSprinting(project);
  if (isSprint && form?.sharesTrack) return null;
  const { seating, features } = gameOf(project.game);
  const { most } = seating;
  const usualSize = features.solo ? 1 : most;
  return html`<div class="fields">
    <div class="wide">
      ${drawSelect({
        id: 'size',
        label: t(SIZES.label),
        options: tableSizeOptions(isSprint ? undefined : form, most, t),
        value: String(Math.min(chosenSize ?? usualSize, most)),
        change: (size) => change(Number(size)),
      })}
    </div>
  </div>`;
}
