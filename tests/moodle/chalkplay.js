// A real `chalkplay serve` for a Moodle to launch, and its administrator's page.
import * as builder from '../helpers/builder.js';
import { ADMIN_KEY, serveIn } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { frameAt, openActivity } from './external-tool.js';

/** It is fixed, as Moodle calls only the ports that its administrator has allowed. */
const { MOODLE_TOOL_PORT = '8647' } = process.env;

const TOOL_URL = `http://127.0.0.1:${MOODLE_TOOL_PORT}`;

export const serve = () =>
  serveIn({ CHALKPLAY_ADMIN_KEY: ADMIN_KEY }, '--port', MOODLE_TOOL_PORT, '--public-url', TOOL_URL);

export async function openAdmin() {
  const page = await site.newPage();
  await page.goto(`${TOOL_URL}/admin`);
  await (await site.find(page, '#key')).type(`${ADMIN_KEY}\n`);
  return page;
}

export async function makeInvitation(page) {
  await builder.press(page, 'Make a registration address');
  await site.find(page, '#invitation');
  return builder.valueOf(page, '#invitation');
}

async function publishedKeys() {
  const response = await fetch(`${TOOL_URL}/lti/keys`, { headers: { connection: 'close' } });
  return (await response.json()).keys.map(({ kid }) => kid);
}

/** Waits until the old key is no longer published. */
export async function replaceKeyAtOnce(page) {
  const [leaked] = await publishedKeys();
  await builder.press(page, 'Replace a leaked key');
  await builder.press(page, 'Replace it at once');
  await site.until(
    async () => !(await publishedKeys()).includes(leaked),
    'the key to be withdrawn',
  );
}

/** The frame of a launch that has gone through, as only then does its address gain this query. */
export const launchedFrameIn = (page) => frameAt(page, `${TOOL_URL}/launch?open`);

export async function launch(page, activity) {
  await openActivity(page, activity);
  return launchedFrameIn(page);
}
