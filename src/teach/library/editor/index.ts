// The editor of a teacher's games and question sets. It is large, and is downloaded when it is opened.
import './library-editor.js';

export { startingDraftOf } from './starting-draft.js';
