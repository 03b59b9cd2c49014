import { escapeRules, type Escape } from '../../engine/escape/rules.js';
import type { BrowserRules } from '../definition.js';

export const rules: BrowserRules<Escape> = { createGame: escapeRules };
