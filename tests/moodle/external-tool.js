// Moodle's pages for an LTI tool: the administrator's, and an activity's.
import * as site from '../helpers/site.js';
import { choose, click, named, navigating, open, press, settled } from './moodle.js';

const MANAGE_TOOLS = '/mod/lti/toolconfigure.php';
const REGISTRATION_FRAME = '#external-registration-container iframe';

/** The frame in which a tool's page has opened, at an address that starts like this. */
export const frameAt = (page, address) =>
  site.until(
    () => page.frames().find((frame) => frame.url().startsWith(address)),
    `a frame at ${address}`,
  );

/** Gives the frame in which the tool asks for confirmation. */
export async function pasteInvitation(admin, invitation) {
  await open(admin, MANAGE_TOOLS);
  await settled(admin);
  await admin.type('[placeholder="Tool URL..."]', invitation);
  await press(admin, 'Add LTI Advantage');
  const frame = await (await admin.waitForSelector(REGISTRATION_FRAME)).contentFrame();
  const button = await frame.waitForSelector('button:is(form *, [data-href$="type=0"])');
  // Moodle first offers to update any tool at the same address, such as one that a test has kept.
  if (!frame.url().startsWith(invitation)) await button.click();
  return frameAt(admin, invitation);
}

/** Activates the one tool that is pending, and gives its id. */
export async function activateTool(admin) {
  const button = await named(admin, '.tool-card a', 'Activate');
  const tool = await button.evaluate((each) => each.closest('.tool-card').dataset.typeId);
  await click(admin, button);
  await named(admin, `[data-type-id="${tool}"] .badge`, 'Active');
  return tool;
}

async function linkOnCard(admin, tool, title) {
  await open(admin, MANAGE_TOOLS);
  const link = `.tool-card[data-type-id="${tool}"] a[title="${title}"]`;
  return admin.waitForSelector(link, { visible: true });
}

/** `choices` gives what to pick in each list of the tool's settings, by the list's label. */
export async function configureTool(admin, tool, choices) {
  const edit = await linkOnCard(admin, tool, 'Edit');
  await navigating(admin, () => click(admin, edit));
  await click(admin, await named(admin, 'a span', 'Expand all'));
  for (const [name, choice] of Object.entries(choices)) {
    const label = await named(admin, 'label', name);
    await choose(await label.evaluateHandle(({ control }) => control), choice);
  }
  await navigating(admin, () => press(admin, 'Save changes'));
}

export async function deleteTool(admin, tool) {
  await click(admin, await linkOnCard(admin, tool, 'Delete'));
  await click(admin, await named(admin, '.modal button', 'Delete'));
  await admin.waitForSelector(`.tool-card[data-type-id="${tool}"]`, { hidden: true });
}

/** Waits for the dialog in which a tool picks content to close, with something picked. */
export async function untilContentSelected(page) {
  await named(page, 'div', 'Content selected');
  await page.waitForSelector('.modal-backdrop.show', { hidden: true });
}

/** The ids of a course's LTI activities, by their names. */
export async function activitiesIn(page, course) {
  await open(page, `/course/view.php?id=${course}`);
  const entries = await page.$$eval('li.modtype_lti', (all) =>
    all.map((each) => [
      each.querySelector('[data-activityname]').dataset.activityname,
      each.dataset.id,
    ]),
  );
  return Object.fromEntries(entries);
}

export const openActivity = (page, activity) => open(page, `/mod/lti/view.php?id=${activity}`);
