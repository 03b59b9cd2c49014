// A message is copied between threads in one task, so a large value is sent as many small pieces.
import { SLICE_LENGTH } from '../slices.js';

/** It gives the value at a path, or more items or entries for the one that is there. */
export type Piece = { path: string[] } & ({ value: unknown } | { more: object });

const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && Object.getPrototypeOf(value) === Object.prototype;

function* slicesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += SLICE_LENGTH) yield items.slice(at, at + SLICE_LENGTH);
}

export function* piecesOf(value: unknown, path: string[] = []): Generator<Piece> {
  if (Array.isArray(value)) {
    yield { path, value: [] };
    for (const more of slicesOf(value)) yield { path, more };
  } else if (isRecord(value)) {
    yield { path, value: {} };
    const keys = Object.keys(value);
    if (keys.length <= SLICE_LENGTH)
      for (const key of keys) yield* piecesOf(value[key], [...path, key]);
    else
      for (const some of slicesOf(keys))
        yield { path, more: Object.fromEntries(some.map((key) => [key, value[key]])) };
  } else yield { path, value };
}

/** Puts a value together again from its pieces, which must come in order. */
export class Assembly {
  whole: unknown;

  add(piece: Piece): void {
    const keys = ['whole', ...piece.path];
    const last = keys.pop()!;
    let owner = this as Record<string, unknown>;
    for (const key of keys) owner = owner[key] as Record<string, unknown>;
    if ('value' in piece) owner[last] = piece.value;
    else if (Array.isArray(piece.more)) (owner[last] as unknown[]).push(...piece.more);
    else Object.assign(owner[last] as object, piece.more);
  }
}
