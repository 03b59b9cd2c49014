// Reads the body of `POST /rooms`. A large one takes seconds, so that is done on another thread.
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { PACKED } from '../banks/packed-wording.js';
import { unpackBank } from '../banks/packed.js';
import { GameError } from '../engine/errors.js';
import { countQuestions } from '../engine/questions/count.js';
import type { Bank } from '../engine/questions/question.js';
import type { Opening } from '../protocol/messages.js';
import type { Limits } from './limits.js';
import { refuse } from './refusal.js';
import { ROOM_FORMAT } from './room/entries.js';
import { Room, setupOf } from './room/room.js';
import { checkBank } from './schemas/bank.js';
import { parseJson } from './schemas/common.js';
import { readOpening } from './schemas/messages.js';

export interface CheckedOpening {
  opening: Opening;
  /** The size of its questions, unpacked, as it is those that fill the memory. */
  bytes: number;
}

export const parseOpening = (body: Uint8Array): Opening => readOpening(parseJson(body));

/** Unpacking stops at the limit, so that a small upload cannot fill the memory. */
export async function unpackedSize(packed: string, limits: Limits): Promise<number> {
  const zipped = Buffer.from(packed.replace(/\s/g, '').slice('packed-'.length), 'base64url');
  try {
    return (await promisify(gunzip)(zipped, { maxOutputLength: limits.bankBytes })).length;
  } catch (error) {
    if (error instanceof RangeError) refuse('tooLarge', { megabytes: limits.openingBytes / 1e6 });
    throw new GameError('bad-questions', PACKED.damaged);
  }
}

export function checkQuestions(questions: Bank, limits: Limits): void {
  const tooLong = questions.findIndex(
    (question) => JSON.stringify(question).length > limits.questionBytes,
  );
  if (tooLong >= 0) refuse('longQuestion', { number: tooLong + 1 });
  checkBank(questions);
}

/** It is more than any homework asks, and unlike infinity it can be stored and sent. */
const MOST_VARIETY = 1_000_000;

/** How many different questions a set can ask, with each dealing of a template as one. */
export const varietyOf = (questions: Bank) =>
  Math.min(Math.max(countQuestions(questions), questions.length), MOST_VARIETY);

/** Refuses a game that could not be played, and gives the size of its questions. */
export async function checkGame(game: Omit<Opening, 'token'>, limits: Limits) {
  const { bank } = game;
  const bytes = bank === undefined ? 0 : Math.max(bank.length, await unpackedSize(bank, limits));
  const own = bank === undefined ? undefined : unpackBank(bank);
  if (own) checkQuestions(own.questions, limits);
  const created = { ...game, format: ROOM_FORMAT, key: '', deletedAt: 0 };
  const room = new Room(await setupOf('', created, own));
  room.definition.preview(room.optionsFor(1), 'check', room.t);
  room.sprint?.readRules(room.optionsFor(1));
  const questions = own?.questions ?? [];
  return { bytes, questionCount: questions.length, variety: varietyOf(questions) };
}

export async function checkOpening(opening: Opening, limits: Limits): Promise<CheckedOpening> {
  return { opening, bytes: (await checkGame(opening, limits)).bytes };
}
