// Each kind makes samples, as `{ stored, holds }` by name, and opens one to say what it holds.
import * as browser from './browser.js';
import * as lists from './class-list.js';
import * as classPages from './class-pages.js';
import * as classes from './classes.js';
import * as courses from './courses.js';
import * as download from './download.js';
import * as files from './files.js';
import * as gradebooks from './gradebooks.js';
import * as invitations from './invitations.js';
import * as logs from './logs.js';
import * as marks from './marks.js';
import { bookmarks, saves } from './matches.js';
import * as sprintFiles from './sprint-files.js';
import * as sprintRooms from './sprint-rooms.js';
import * as sprints from './sprints.js';

/** These can be opened on PostgreSQL too. */
export const DATABASE_KINDS = { classes, courses, 'sprint-rooms': sprintRooms };

export const KINDS = {
  saves,
  sprints,
  bookmarks,
  gradebooks,
  files,
  'sprint-files': sprintFiles,
  browser,
  lists,
  invitations,
  logs,
  marks,
  'class-pages': classPages,
  download,
  ...DATABASE_KINDS,
};
