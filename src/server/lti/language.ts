import { ENGLISH, type Translator } from '../../engine/translator.js';
import { refusals } from '../../i18n/es/classes/refusals.js';
import { startFailure } from '../../i18n/es/classes/start-failure.js';
import { door } from '../../i18n/es/door.js';
import { launch } from '../../i18n/es/lti/launch.js';
import { problems } from '../../i18n/es/lti/problems.js';
import { createTranslator } from '../../i18n/translator.js';

const SPANISH = createTranslator({
  tag: 'es',
  translations: [door, refusals, launch, problems, startFailure],
});

/** `wanted` is a platform's locale, or a browser's `Accept-Language`, whose first choice counts. */
export const translatorFor = (wanted = ''): Translator =>
  /^es(?![a-z])/i.test(wanted) ? SPANISH : ENGLISH;
