import { wording } from '../../engine/phrase.js';

export const DEVICE = wording('device', {
  title: 'Arduino kit',
  connect: 'Connect',
  disconnect: 'Disconnect',
  otherBoard: 'Other board…',
  install: 'Install firmware',
  confirm: 'This replaces the sketch that is on the board now. Install Chalkplay’s?',
  goAhead: 'Install',
  cancel: 'Cancel',
  progress: 'Installing',
});

const ON_SCREEN = 'The game plays on screen without it.';

export const STATUS = wording('deviceStatus', {
  idle: 'Not connected. Plug the kit in, then press Connect.',
  calling: 'Connecting…',
  connected: 'Connected.',
  installing: 'Installing the firmware. Leave the kit plugged in.',
  installed: 'The firmware is installed and verified. Connecting…',
});

export const PROBLEMS = wording('deviceTroubles', {
  unsupported: `This browser cannot reach an Arduino. Use Chrome or Edge on a computer. ${ON_SCREEN}`,
  insecure: `A kit needs a secure page. Open this one by https, or on localhost. ${ON_SCREEN}`,
  forbidden: `This frame may not use serial ports. Open the game in a tab of its own, or ask for allow="serial" on the frame. ${ON_SCREEN}`,
  cancelled:
    'No board was chosen. Press Connect to try again, or Other board if yours was not listed.',
  busy: 'The port is in use. Close the Arduino IDE’s Serial Monitor, or any other tab that has the kit, then press Connect.',
  unplugged: 'The kit was unplugged. Play on screen, or plug it back in and it will reconnect.',
  'other-sketch': 'The board is not running Chalkplay’s sketch. Press Install firmware.',
  'other-version': 'The board has another version of Chalkplay’s sketch. Press Install firmware.',
  noisy:
    'Some messages from the kit are garbled, and are being sent again. If it goes on, try another USB cable.',
  quiet: 'The kit has stopped answering. Press its RESET button, or unplug it and plug it back in.',
  'no-bootloader':
    'The board did not answer, and nothing was written. Check that it is an Uno or a RedBoard, then try again, pressing RESET as you do.',
  'wrong-chip':
    'This board’s chip is not an ATmega328P, so nothing was written. Use an Uno R3 or a RedBoard.',
  interrupted:
    'The install was cut off. The board is not harmed: check the cable, and install again.',
  'not-verified':
    'The firmware did not read back as it was written. Install again, or try another board.',
});

export type Problem = keyof typeof PROBLEMS;
