// Tests what was last built.
import { runTests, runElementTests, testsIn } from './lib/tests.js';

/** One opens no browser, and the other reads Chromium's heap. */
const LEFT_OUT = /(package|removal)\.test\.js$/;

process.env.TEST_BROWSER = 'firefox';
runTests(testsIn('tests/page').filter((file) => !LEFT_OUT.test(file)));
runElementTests();
