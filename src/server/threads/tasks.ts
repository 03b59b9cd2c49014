// What a `Thread` can be asked to do. Each task loads its code when it is first run.
import { gameOf } from '../../games/index.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import type { Opening, Refused } from '../../protocol/messages.js';
import type { Limits } from '../limits.js';

export const TASKS = {
  async solve(tag: string, task: unknown) {
    const serverRules = await gameOf(tag).load.serverRules();
    return serverRules.solve!(task);
  },
  async checkUpload(body: Uint8Array, limits: Limits) {
    const { checkOpening, parseOpening } = await import('../check-opening.js');
    return checkOpening(parseOpening(body), limits);
  },
  async checkGame(game: Omit<Opening, 'token'>, limits: Limits) {
    const { checkGame } = await import('../check-opening.js');
    return checkGame(game, limits);
  },
  async checkSet(packed: string, limits: Limits) {
    const { checkSet } = await import('../classes/sets.js');
    return checkSet(packed, limits);
  },
  async correctSet(packed: string, corrections: Correction[]) {
    const { correctSet } = await import('../classes/sets.js');
    return correctSet(packed, corrections);
  },
  async unpackInPieces(packed: string) {
    const { unpackInPieces } = await import('./bank-pieces.js');
    return unpackInPieces(packed);
  },
  async convertLog(lines: string[]) {
    const { convertLog } = await import('../released/convert.js');
    return convertLog(lines);
  },
  async copyDatabase(from: string, to: string) {
    const { copyDatabase } = await import('../store/sqlite.js');
    copyDatabase(from, to);
  },
};

export type Tasks = typeof TASKS;

export type TaskReply = { output: unknown } | { refused: Refused } | { failure: string };
