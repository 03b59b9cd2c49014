// The drawings of chance cards, battles and what players hold. The opening position has none of
// them, so they download in the second step of loading.
import './holdings.js';
import './spotlight-art.js';
