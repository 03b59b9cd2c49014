import './build.js';
import { findBrowser } from './lib/browser.js';
import { runElementTests, runTests, testsIn } from './lib/tests.js';

const FROM_NODE = [
  'engine',
  'i18n',
  'banks',
  'authoring',
  'lms',
  'build',
  'server',
  'firmware',
  'page',
  'released',
];

process.env.CHROME_PATH = await findBrowser();
console.log(`Testing with ${process.env.CHROME_PATH}`);

runTests(FROM_NODE.flatMap((name) => testsIn(`tests/${name}`)));
runElementTests();
