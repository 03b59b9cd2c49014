import { store, stored } from '../../ui/browser/storage.js';
import type { Trouble } from './wording.js';

/** Arduino's two vendor numbers, then the FTDI and CH340 chips of SparkFun's RedBoards. */
const USUAL_BOARDS: SerialPortFilter[] = [
  { usbVendorId: 0x2341 },
  { usbVendorId: 0x2a03 },
  { usbVendorId: 0x0403, usbProductId: 0x6015 },
  { usbVendorId: 0x0403, usbProductId: 0x6001 },
  { usbVendorId: 0x1a86, usbProductId: 0x7523 },
];

/** Ports that some element of this page has, so that two never reach for one. */
export const claimed = new Set<SerialPort>();

const keyOf = (port: SerialPort) => {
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
  return isUsual || !!stored(keyOf(port));
}

/** An insecure page has no `navigator.serial` either, so that is asked first. */
export const whyUnavailable = (): Trouble | undefined =>
  !isSecureContext ? 'insecure' : navigator.serial ? undefined : 'unsupported';

export async function choosePort(showsAll: boolean): Promise<SerialPort> {
  const port = await navigator.serial.requestPort(showsAll ? {} : { filters: USUAL_BOARDS });
  if (!isKit(port)) store(keyOf(port), 'kit');
  return port;
}
