// What Tile Puzzle adds to the last screen. It downloads in the second step of loading.
import './replay.js';
import './scores.js';
