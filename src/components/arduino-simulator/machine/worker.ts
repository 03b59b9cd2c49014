// The entry of the simulator's worker, which keeps the kit running in real time.
import { IMAGE } from '../../../hardware/image.js';
import { Kit } from './kit.js';
import type { FromKit, ToKit } from './messages.js';

const STEP_MS = 20;
const PRESS_MS = 40;
const ANALOGUE_LEVELS = 1024;

const kit = new Kit(IMAGE, () => crypto.getRandomValues(new Uint16Array(1))[0]! % ANALOGUE_LEVELS);
const sent: number[] = [];
let shown = '';
let timer: ReturnType<typeof setInterval> | undefined;

const post = (message: FromKit) => postMessage(message);
kit.onSerial = (byte) => sent.push(byte);

function run(ms: number): void {
  const before = String(kit.display.lines);
  kit.run(ms);
  if (sent.length) post({ serial: Uint8Array.from(sent.splice(0)) });
  // A screen is posted once it has held still, so that it is never shown half written.
  const { lines } = kit.display;
  if (String(lines) !== before || before === shown) return;
  shown = before;
  post({ lines });
}

onmessage = ({ data }: MessageEvent<ToKit>) => {
  if ('serial' in data) return kit.receive(data.serial);
  if ('runs' in data) {
    clearInterval(timer);
    if (data.runs) timer = setInterval(() => run(STEP_MS), STEP_MS);
    return;
  }
  if (data.press === 'reset') return kit.reset();
  for (const isDown of [true, false]) {
    kit.hold(data.press, isDown);
    run(PRESS_MS);
  }
};
