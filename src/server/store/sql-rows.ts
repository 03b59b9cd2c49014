// Turns what a room stores into rows, and back.
import type { Queries, Tables } from './database.js';
import {
  COMMITS_KEPT,
  type Commit,
  type RoomContents,
  type StoredAnswer,
  type StoredOpening,
  type StoredResult,
} from './store.js';

/** Each database limits how many values one statement may have. */
const ROWS_A_STATEMENT = 500;

export function chunksOf<Item>(items: Item[]): Item[][] {
  const count = Math.ceil(items.length / ROWS_A_STATEMENT);
  return Array.from({ length: count }, (_, at) =>
    items.slice(at * ROWS_A_STATEMENT, (at + 1) * ROWS_A_STATEMENT),
  );
}

export const commitIn = ({ version, entries, has_checkpoint }: Tables['commits']): Commit => ({
  version,
  entries,
  hasCheckpoint: !!has_checkpoint,
});

export const resultIn = ({ round, member, score, details }: Tables['results']): StoredResult => ({
  round,
  member,
  result: { ...JSON.parse(details), score },
});

export function answerIn(row: Tables['answers']): StoredAnswer {
  const { round, member, number, said, ms } = row;
  const mark = {
    question: JSON.parse(row.question),
    response: JSON.parse(row.response),
    ...(said !== null && { said: JSON.parse(said) }),
    correct: !!row.is_correct,
    ms,
    ...(!!row.is_repeat && { isRepeat: true }),
  };
  return { round, member, number, answeredAt: row.answered_at, mark };
}

export const rowOfOpening = ({ created, bank }: StoredOpening) => ({
  created: JSON.stringify(created),
  bank: bank ?? null,
});

/** Gives false if the code is in use. */
export async function insertRoom(
  transaction: Queries,
  code: string,
  opening: StoredOpening,
  version = 0,
): Promise<boolean> {
  const added = await transaction
    .insertInto('rooms')
    .values({ code, version, deleted_at: opening.created.deletedAt })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!added.numInsertedOrUpdatedRows) return false;
  await transaction
    .insertInto('openings')
    .values({ room: code, ...rowOfOpening(opening) })
    .execute();
  return true;
}

function rowOfAnswer(
  room: string,
  { mark, answeredAt, ...place }: StoredAnswer,
): Tables['answers'] {
  return {
    room,
    ...place,
    question: JSON.stringify(mark.question),
    response: JSON.stringify(mark.response),
    said: mark.said ? JSON.stringify(mark.said) : null,
    is_correct: Number(mark.correct),
    is_repeat: Number(!!mark.isRepeat),
    ms: mark.ms,
    answered_at: answeredAt,
  };
}

function rowOfResult(room: string, { round, member, result }: StoredResult): Tables['results'] {
  const { score, ...details } = result;
  return { room, round, member, score, details: JSON.stringify(details) };
}

type Contents = RoomContents & { code: string };

async function insertFacts(transaction: Queries, rooms: Contents[]): Promise<void> {
  const answers = rooms.flatMap(({ code, answers }) =>
    answers.map((answer) => rowOfAnswer(code, answer)),
  );
  for (const rows of chunksOf(answers))
    await transaction.insertInto('answers').values(rows).execute();

  const results = rooms.flatMap(({ code, results }) =>
    results.map((result) => rowOfResult(code, result)),
  );
  for (const rows of chunksOf(results))
    await transaction
      .insertInto('results')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['room', 'round', 'member']).doUpdateSet(({ ref }) => ({
          score: ref('excluded.score'),
          details: ref('excluded.details'),
        })),
      )
      .execute();
}

/** Stores a checkpoint, and deletes the commits that it makes needless. */
async function insertCheckpoint(transaction: Queries, { code: room, checkpoint }: Contents) {
  const { tables, version, round, state } = checkpoint!;
  await transaction
    .insertInto('checkpoints')
    .values({ room, version, round, state })
    .onConflict((conflict) =>
      conflict.column('room').doUpdateSet(({ ref }) => ({
        version: ref('excluded.version'),
        round: ref('excluded.round'),
        state: ref('excluded.state'),
      })),
    )
    .execute();
  for (const chunk of chunksOf(tables))
    await transaction
      .insertInto('table_checkpoints')
      .values(chunk.map((table) => ({ room, round, ...table })))
      .onConflict((conflict) =>
        conflict.columns(['room', 'number']).doUpdateSet(({ ref }) => ({
          round: ref('excluded.round'),
          state: ref('excluded.state'),
        })),
      )
      .execute();
  await transaction
    .deleteFrom('commits')
    .where('room', '=', room)
    .where('version', '<', version - COMMITS_KEPT)
    .execute();
}

export async function insertContents(transaction: Queries, rooms: Contents[]): Promise<void> {
  const commits = rooms.flatMap(({ code, commits }) =>
    commits.map(({ version, entries, hasCheckpoint }) => ({
      room: code,
      version,
      entries,
      has_checkpoint: Number(hasCheckpoint),
    })),
  );
  for (const rows of chunksOf(commits))
    await transaction.insertInto('commits').values(rows).execute();
  await insertFacts(transaction, rooms);
  for (const room of rooms) if (room.checkpoint) await insertCheckpoint(transaction, room);
}
