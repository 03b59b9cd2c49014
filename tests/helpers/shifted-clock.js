// Loaded into a server before its own code, so that a test can set that server's calendar.
import { readFileSync } from 'node:fs';

const realNow = Date.now;

Date.now = () => realNow() + Number(readFileSync(process.env.TEST_CLOCK_FILE, 'utf8'));
