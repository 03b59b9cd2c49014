import { define } from '../../ui/define.js';
import { ArduinoSimulator } from './arduino-simulator.js';

define('arduino-simulator', ArduinoSimulator);

export { ArduinoSimulator };

declare global {
  interface HTMLElementTagNameMap {
    'arduino-simulator': ArduinoSimulator;
  }
}
