import { define } from '../../ui/define.js';
import { ReportsScreen } from './reports-screen.js';

define('chalk-reports', ReportsScreen);
