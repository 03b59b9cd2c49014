import { define } from '../../ui/define.js';
import { SettingsScreen } from './settings-screen.js';

define('chalk-settings', SettingsScreen);
