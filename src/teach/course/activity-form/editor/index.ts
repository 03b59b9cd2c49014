// The editor of an activity's own game. It is large, and is downloaded when it is opened.
import './activity-editor.js';

export { startingDraftOf } from './starting-draft.js';
