// The three plain choices that come before any setting.
import { html } from 'lit';
import { given, readSwitch } from '../engine/settings.js';
import { hasSprint } from '../games/definition.js';
import { gameOf } from '../games/index.js';
import { isSprinting, type Project } from '../packaging/project.js';
import { drawRadioCards } from './controls.js';
import { PRESETS } from './preset-settings.js';
import type { SettingsContext } from './settings-form.js';
import { PRESETS as WORDING } from './wording.js';

type Preset = keyof typeof PRESETS;

/** A value that cannot be read is reported by its own field. */
function isAdapting({ settings }: Project): boolean {
  try {
    return readSwitch(settings, 'adapt', false);
  } catch {
    return false;
  }
}

/** The preset that the settings are nearest to, as a teacher may have changed some since. */
function presetOf(project: Project): Preset {
  if (!isSprinting(project)) return 'classic';
  return isAdapting(project) || given(project.settings, 'goal') ? 'practice' : 'check';
}

export function drawPresets({ t, draft }: SettingsContext) {
  const { project } = draft;
  if (!hasSprint(gameOf(project.game))) return null;
  const isUnfair = isSprinting(project) && isAdapting(project) && !given(project.settings, 'goal');
  const cards = drawRadioCards({
    name: 'preset',
    legend: t(WORDING.legend),
    look: 'rows',
    chosen: presetOf(project),
    cards: (Object.keys(PRESETS) as Preset[]).map((value) => ({ value, ...t(WORDING[value]) })),
    choose: (preset) =>
      draft.change({ settings: { ...draft.design.settings, ...PRESETS[preset as Preset] } }),
  });
  return html`${cards}
    <div role="status">
      ${isUnfair ? html`<p class="caution">${t(WORDING.needsGoal)}</p>` : null}
    </div>`;
}
