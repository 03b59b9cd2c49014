// Even taking a large bank from another thread would hold up every room, so it is passed in pieces.
import { setImmediate } from 'node:timers/promises';
import { unpackBank, type OwnQuestions } from '../../banks/packed.js';

const PIECE_LENGTH = 100_000;

/** Each piece is a JSON list: of questions, or of pictures with their names. */
export interface BankPieces {
  questions: string[];
  pictures: string[];
}

function piecesOf(items: readonly unknown[]): string[] {
  const pieces = [''];
  for (const item of items) {
    if (pieces.at(-1)!.length > PIECE_LENGTH) pieces.push('');
    pieces[pieces.length - 1] += `,${JSON.stringify(item)}`;
  }
  return pieces.map((piece) => `[${piece.slice(1)}]`);
}

async function itemsIn<Item>(pieces: string[]): Promise<Item[]> {
  const lists: Item[][] = [];
  for (const piece of pieces) {
    lists.push(JSON.parse(piece));
    await setImmediate();
  }
  return lists.flat();
}

export function unpackInPieces(packed: string): BankPieces {
  const { questions, pictures } = unpackBank(packed);
  return { questions: piecesOf(questions), pictures: piecesOf(Object.entries(pictures)) };
}

export async function joinPieces({ questions, pictures }: BankPieces): Promise<OwnQuestions> {
  return {
    questions: await itemsIn(questions),
    pictures: Object.fromEntries(await itemsIn<[string, string]>(pictures)),
  };
}
