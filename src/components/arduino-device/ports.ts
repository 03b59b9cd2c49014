import { store, stored } from '../../ui/browser/storage.js';
import type { Problem } from './wording.js';

/** Arduino's two vendor numbers, then the FTDI and CH340 chips of SparkFun's RedBoards. */
const USUAL_BOARDS: SerialPortFilter[] = [
  { usbVendorId: 0x2341 },
  { usbVendorId: 0x2a03 },
  { usbVendorId: 0x0403, usbProductId: 0x6015 },
  { usbVendorId: 0x0403, usbProductId: 0x6001 },
  { usbVendorId: 0x1a86, usbProductId: 0x7523 },
];

/** The ports that this page's elements have open, which are noted so that no two open the same one. */
export const claimedPorts = new Set<SerialPort>();

const storageKeyOf = (port: SerialPort) => {
  const { usbVendorId, usbProductId } = port.getInfo();
  return `board:${usbVendorId}:${usbProductId}`;
};

/** A site may have been granted other things, which should not be sent a kit's messages. */
export function isKit(port: SerialPort): boolean {
  const { usbVendorId, usbProductId } = port.getInfo();
  const isUsual = USUAL_BOARDS.some(
    (board) =>
      board.usbVendorId === usbVendorId && (board.usbProductId ?? usbProductId) === usbProductId,
  );
  return isUsual || !!stored(storageKeyOf(port));
}

/** An insecure page has no `navigator.serial` either, so that is asked first. */
export function whyUnavailable(): Problem | undefined {
  if (!isSecureContext) return 'insecure';
  return navigator.serial ? undefined : 'unsupported';
}

export async function choosePort(showsAll: boolean): Promise<SerialPort> {
  const port = await navigator.serial.requestPort(showsAll ? {} : { filters: USUAL_BOARDS });
  if (!isKit(port)) store(storageKeyOf(port), 'kit');
  return port;
}
