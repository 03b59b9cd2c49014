import { define } from '../../ui/define.js';
import { ArduinoDevice } from './arduino-device.js';

define('arduino-device', ArduinoDevice);

export { ArduinoDevice };

declare global {
  interface HTMLElementTagNameMap {
    'arduino-device': ArduinoDevice;
  }
}
