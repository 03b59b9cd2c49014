import { Scorm12API } from 'scorm-again/scorm12';
import { createElement, metaFor } from './support/game-story.js';

export default {
  ...metaFor('lms-reporter'),
  title: 'Companions/LMS reporter',
  component: 'lms-reporter',
  tags: ['autodocs'],
};

/** scorm-again stands in for the platform, and keeps nothing. */
const onPlatform = (core) => (args) => {
  window.API = core && new Scorm12API({ logLevel: 5 });
  window.API?.loadFromJSON({ cmi: { core: { student_name: 'Learner, A', ...core } } });
  const page = document.createElement('div');
  page.style.cssText = 'display: grid; gap: 0.3rem; --chalk-height: 480px';
  const game = createElement('quiz-ladder-board', { storage: 'off', 'min-questions': 10 });
  page.append(createElement('lms-reporter', args), game);
  return page;
};

export const Graded = { args: { 'pass-mark': 60 }, render: onPlatform({}) };

export const TwoGames = { args: { 'max-games': 2, 'extra-time': 'off' }, render: onPlatform({}) };

export const ReviewMode = {
  render: onPlatform({ lesson_mode: 'review', lesson_status: 'passed', score: { raw: '80' } }),
};

export const NoPlatform = { render: onPlatform(undefined) };
