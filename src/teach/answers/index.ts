import './corrections.js';
import './pupil-answers.js';
import './question-answers.js';
