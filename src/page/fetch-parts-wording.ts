import { wording } from '../engine/phrase.js';

export const MISSING_TOPIC = wording('missingTopic', {
  needsScript:
    'These questions need “{script}”, which could not be loaded. Check the connection, and that the file is in the same folder as Chalkplay’s script.',
});
