import type { OptionSchema } from '../options.js';
import type { PaceOptions } from '../pace.js';
import {
  readExtraTime,
  readMinQuestions,
  readTimeScale,
  type ExtraTime,
  type QuestionOptions,
} from '../questions/timing.js';
import { readSeats, type Seat, type Seating } from '../seats.js';
import { badSetting, given, readChoice, readLimitMs, type CommonOptions } from '../settings.js';
import type { Translator } from '../translator.js';
import { readInvitation, writeInvitation } from './call/invitation.js';
import type { EscapeMap } from './map.js';
import { readMap } from './read-map.js';
import { WORDING } from './wording.js';

export interface EscapeOptions extends CommonOptions, QuestionOptions, PaceOptions {
  /** `standard`, `short`, `random`, or the map's text. */
  map?: string | EscapeMap;
  /** @internal */
  venue?: 'screen' | 'call';
  /**
   * It overrules every other option.
   * @internal
   */
  invitation?: string;
}

export interface Settings {
  seats: Seat[];
  map: EscapeMap;
  limitMs: number | null;
  /** It is present only if a teacher has given questions. */
  asking?: { timeScale: number; minQuestions: number; extraTime: ExtraTime[] };
  /** It is null unless the game is played over a call. */
  invitation: string | null;
}

export const OPTIONS = { map: { type: 'text' } } as const satisfies OptionSchema;

export const SEATING: Seating = { least: 2, most: 4, usual: 2 };

export function readSettings(options: EscapeOptions, seed: string, t: Translator): Settings {
  if (options.invitation) {
    const terms = readInvitation(options.invitation);
    return readSettings({ ...terms, venue: 'call' }, terms.seed, t);
  }
  const seats = readSeats(options, SEATING, t);
  const named = given(options, 'map');
  const limitMs = readLimitMs(options);
  const map = readMap(named, seed);
  if (readChoice(options, 'venue', ['screen', 'call']) === 'screen') {
    const asking = {
      timeScale: readTimeScale(options),
      minQuestions: readMinQuestions(options),
      extraTime: readExtraTime(options),
    };
    return { seats, map, limitMs, invitation: null, asking: options.questionBank && asking };
  }
  if (seats.some(({ computer }) => computer)) {
    throw badSetting('computers', options.computers ?? 1, WORDING.peopleOnly);
  }
  const isName = /^(standard|short|random|)$/.test(String(named ?? ''));
  const terms = {
    seed,
    players: seats.map(({ name }) => name),
    map: isName ? String(named ?? '') : map.join('\n'),
  };
  // Boards that share no clock could not agree on when time ran out.
  return { seats, map, limitMs: null, invitation: writeInvitation(terms) };
}
