import { define } from '../../ui/define.js';
import { PupilsScreen } from './pupils-screen.js';

define('chalk-pupils', PupilsScreen);
