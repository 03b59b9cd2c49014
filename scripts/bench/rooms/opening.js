// How long a room takes to open after a kill, by how many entries it has had.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../dist/lib/engine/random.js';
import { readRoom } from '../../../dist/lib/server/read-room.js';
import { ROOM_FORMAT } from '../../../dist/lib/server/room/entries.js';
import { Journal } from '../../../dist/lib/server/room/journal.js';
import { Room, setupOf } from '../../../dist/lib/server/room/room.js';
import { openStore } from '../../../dist/lib/server/store/open-store.js';

const LENGTHS = [2000, 20_000, 200_000];
const PUPILS = 32;
const ENTRIES_A_COMMIT = 20;
/** The time is the mean of so many openings, each a little further from or nearer to a checkpoint. */
const OPENINGS = 30;

/** A class that plays Quiz Ladder again and again, and guesses at every question. */
function* entriesIn(room) {
  const luck = Random.seeded('bench', '');
  for (let id = 0; id < PUPILS; id++) yield { type: 'join', key: `${id}`, name: `Pupil ${id}` };
  for (;;) {
    const { starts } = room;
    yield { type: 'start', starts, round: { seed: `${starts}`, id: `${starts}-` } };
    while (room.playing.length) {
      const table = luck.pick(room.playing);
      const [action] = table.open;
      const { kind, handles } = table.match.openQuestionOf(action.player)?.question.key ?? {};
      const typed = { number: '1', point: '(1, 1)', line: 'y = x' }[kind];
      yield {
        type: 'move',
        matchId: table.matchId,
        member: table.members[action.player].id,
        number: table.movesOf(action.player),
        action: { ...action, response: typed ?? handles?.map(({ start }) => start) },
      };
    }
  }
}

export async function measureOpening(folder) {
  const { store } = await openStore({ data: mkdtempSync(join(folder, 'data-')) });
  const game = 'quiz-ladder-board';
  const created = { format: ROOM_FORMAT, game, kind: 'class', options: {}, deletedAt: 9e12 };
  const setup = await setupOf('BENCH', created);
  await store.create(setup.code, { created });
  const journal = new Journal(new Room(setup));
  const entries = entriesIn(journal.room);
  let count = 0;
  async function commit() {
    for (let at = 0; at < ENTRIES_A_COMMIT; at++)
      journal.record({ ...entries.next().value, at: count++ });
    await store.write([journal.takeWrite()]);
  }

  const told = [];
  for (const length of LENGTHS) {
    while (count < length) await commit();
    let ms = 0;
    for (let opening = 0; opening < OPENINGS; opening++) {
      await commit();
      const began = performance.now();
      await readRoom(store, setup);
      ms += performance.now() - began;
    }
    told.push(
      `${(ms / OPENINGS).toFixed(0)} ms after ${length} entries (in game ${journal.room.rounds})`,
    );
  }
  console.log(`A class of ${PUPILS} opens in ${told.join(', ')}.`);
  const answers = (await store.answersOf(setup.code)).length;
  await store.database.scrub();
  const { bytes } = await store.usage();
  console.log(`It then holds ${answers} answers, in ${Math.round(bytes / answers)} bytes each.`);
  await store.close();
}
