// A test that fails can leave a browser or a server open, which would keep its process alive.
import { after } from 'node:test';

const LONGEST_CLOSING_MS = 60_000;

let timer;

after(() => {
  timer = setTimeout(() => {
    console.error(`The tests are over, but these are open: ${process.getActiveResourcesInfo()}`);
    process.exit(1);
  }, LONGEST_CLOSING_MS).unref();
});

/** Starts the wait again, after cleaning up that may rightly take long. */
export const restartWatchdog = () => timer?.refresh();
