import './asking-screen.js';
import './warm-up.js';

export { QUESTION_PROVIDER } from '../../engine/questions/provider.js';
