// An LTI 1.3 Advantage platform of the tests' own. Whatever a tool does against the specifications
// is refused, and fails the test at its end. It is on `localhost` and the tool is on `127.0.0.1`,
// so that a browser takes them for two sites. A person is named by a string.
//
//   const tool = await serveTool();
//   const platform = await startPlatform();     // Its settings are in platform.js.
//   await platform.register(tool);
//   const course = platform.addCourse('7B', { teachers: ['Ms Ito'], pupils: ['Ada', 'Bo'] });
//   const link = await course.addActivity(sums(1, 4), { attempts: 2 });
//
// `await openCourse()` does the first four of those lines. With no browser:
//
//   const teacher = await course.launch('Ms Ito', link);  // With no link, it is deep linking.
//   await teacher.call('readLaunch');
//   await teacher.callClass('readClass');                 // This adds the class's id.
//   await course.play('Ada', link, wronglyAt(1));
//   await until(() => course.gradeOf('Ada', link) === 75);
//
// With a browser:
//
//   await page.goto(course.urlFor('Ada', link, { storage: 'frame' }));
//   const frame = await toolFrameIn(page);
//   await page.goto(await platform.registrationUrlFor(tool));
//
// Those pages say in `#news` when an activity is added or a registration is closed. For faults:
//
//   platform.fail('score', 500);                          // The kinds are in faults.js.
//   platform.mend();
//   platform.settings.withholdsNames = true;
//   await course.tryLaunch('Ada', link, { alter: (claims) => (claims.aud = 'another') });
export { Browser, dataIn, formIn, textIn } from './browser.js';
export { newKey } from './keys.js';
export { CLAIMS, ROLES, SCOPES } from './names.js';
export { openCourse, startPlatform } from './platform.js';
export { activityOn, serveTool, toolFrameIn } from './tool.js';
export * from './views.js';
