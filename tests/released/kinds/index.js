// Each kind makes samples, as `{ stored, holds }` by name, and opens one to say what it holds.
import * as browser from './browser.js';
import * as lists from './class-list.js';
import * as files from './files.js';
import * as invitations from './invitations.js';
import * as logs from './logs.js';
import * as marks from './marks.js';
import { bookmarks, saves } from './matches.js';

export const KINDS = { saves, bookmarks, files, browser, lists, invitations, logs, marks };

export const SAMPLES = new URL('../samples/', import.meta.url);
