import './replay.js';
import './scores.js';
