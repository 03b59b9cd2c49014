// What cards and battles bring. A game opens with none of it, so it loads with the first move.
import './holdings.js';
import './luck.js';
