import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Journal } from '../../src/server/room/journal.ts';
import { bank, joining, starting } from '../helpers/classes.js';
import { QUIZ } from '../helpers/rooms.js';
import { roomFrom } from '../helpers/server-rules.js';

test('time spent counts up to two minutes a move, and nothing while the pupil is away', () => {
  const options = { pace: 'sprint', questionCount: 10 };
  const ofClass = { id: 'class', attempt: 'attempt' };
  const journal = new Journal(
    roomFrom('CODE', { game: QUIZ, kind: 'table', options, bank, ofClass }),
  );
  const record = (seconds, entry) => journal.record({ ...entry, at: seconds * 1000 });
  record(0, joining(0));
  record(10, starting(journal.room));
  const [table] = journal.room.tables.values();
  const answerAt = (seconds) => {
    const action = { type: 'answer', response: 'a' };
    record(seconds, {
      type: 'move',
      member: 0,
      matchId: table.matchId,
      number: table.movesOf(0),
      action,
    });
    return journal.takeWrite().work[0].attempts[0].workedMs / 1000;
  };
  assert.equal(answerAt(25), 15);
  assert.equal(answerAt(1025), 15 + 120);
  record(1030, { type: 'gone', member: 0, process: 'p' });
  record(9000, { type: 'here', member: 0, process: 'p', refund: 0 });
  assert.equal(answerAt(9002), 135 + 5 + 2);
  // The server was killed, so nobody saw them go.
  record(20_000, { type: 'here', member: 0, process: 'q', refund: 60_000 });
  assert.equal(answerAt(20_003), 142 + 3);
});
