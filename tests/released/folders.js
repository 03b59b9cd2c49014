// Samples lie in a folder for each release, whose name also gives the formats that it wrote.
import { readFileSync } from 'node:fs';
import { seal } from '../../src/engine/save.ts';
import { ROOM_FORMAT } from '../../src/server/room/entries.ts';
import { MIGRATIONS } from '../../src/server/store/migrations.ts';

export const SAMPLES = new URL('samples/', import.meta.url);

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
const saveFormat = JSON.parse(seal('any', {})).chalkplay;
const migrations = Object.keys(MIGRATIONS).length;

export const TODAYS_FOLDER = `${version}-saves-${saveFormat}-tables-${migrations}-rooms-${ROOM_FORMAT}`;

export const hasTodaysRooms = (folder) => folder.endsWith(`-rooms-${ROOM_FORMAT}`);
