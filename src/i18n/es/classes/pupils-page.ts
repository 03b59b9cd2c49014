// Spanish, model-translated: no native speaker has checked it.
import { door } from '../door.js';
import { frame } from '../frame.js';
import { activity } from '../lti/activity.js';
import { learn } from './learn.js';
import { refusals } from './refusals.js';

export default { ...door, ...frame, ...refusals, ...learn, ...activity };
