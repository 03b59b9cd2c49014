import type { Escape } from '../../engine/escape/rules.js';
import type { Scene } from '../../ui/scene.js';

export type EscapeScene = Scene<Escape>;
