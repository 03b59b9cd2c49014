// How a page makes the calls of `protocol/calls.ts`.
import { GameError } from '../../engine/errors.js';
import type { Translator } from '../../engine/translator.js';
import type { Calls, InputOf, OutputOf } from '../../protocol/calls.js';
import { CLASS_REFUSALS } from '../../protocol/classes/wording.js';
import type { Refused } from '../../protocol/messages.js';
import { messageOf } from '../../protocol/wording.js';
import { JOIN } from '../../protocol/join-wording.js';

/** The server answered, and said no. */
export class CallRefused extends GameError {
  constructor(
    /** The refusal's name, such as `wrongCode`. */
    readonly why: string,
    message: string,
  ) {
    super('room-refused', message);
  }
}

/** The server that served this page, which may be under a path. */
export const OWN_SERVER = new URL('.', document.baseURI);

interface Sender {
  token?: string;
  t: Translator;
}

/** Throws a `GameError` whose message is in the language of `t`. `read` is for an answer that is not JSON. */
export async function postToServer<Answer>(
  path: string,
  input: unknown,
  { token, t, read }: Sender & { read?(response: Response): Promise<Answer> },
): Promise<Answer> {
  let answer: Answer & Partial<Refused>;
  try {
    const response = await fetch(new URL(path, OWN_SERVER), {
      method: 'POST',
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(input),
    });
    if (read && response.ok) return await read(response);
    answer = await response.json();
  } catch {
    throw new GameError('no-server', t(JOIN.unreachable));
  }
  if (!answer.refused) return answer;
  throw new CallRefused(answer.refused, messageOf(answer as Refused, t, CLASS_REFUSALS));
}

export const callServer = <Name extends keyof Calls>(
  name: Name,
  input: InputOf<Name>,
  { token, t }: Sender,
) => postToServer<OutputOf<Name>>(`calls/${name}`, input, { token, t });
