import { html } from 'lit';
import type { Sprint } from '../../engine/sprint/rules.js';
import type { TrackTypes } from '../../engine/sprint/track.js';
import type { GameRenderer } from '../scene.js';
import './ending.js';
import './screen.js';
import { beatsOf } from './telling.js';
import type { TrackRenderer } from './track-renderer.js';

/** Draws any game's sprint. No beat takes time, so nothing that is shown delays a question. */
export const sprintRenderer = <T extends TrackTypes>(
  track: TrackRenderer<T>,
): GameRenderer<Sprint<T>> => ({
  // A pause hides the question from a screen reader too.
  beats: (happenings, view, t, isPaused) => (isPaused ? [] : beatsOf(happenings, view, track, t)),
  draw: (scene) => html`<chalk-sprint .scene=${scene} .track=${track}></chalk-sprint>`,
  drawEnding: (scene) => ({
    beside: html`<chalk-sprint-ending .scene=${scene}></chalk-sprint-ending>`,
  }),
  limitMs: ({ limitMs }) => limitMs,
});
