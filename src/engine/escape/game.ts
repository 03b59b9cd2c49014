import { QUESTION_PROVIDER } from '../questions/provider.js';
import { escapeRules } from './rules.js';

export const escapeGame = escapeRules(QUESTION_PROVIDER);
