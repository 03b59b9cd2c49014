import { ENGLISH } from '../../../engine/translator.js';
import type { PlatformProblem } from '../../../protocol/lti/records.js';
import { PLATFORM_PROBLEMS } from '../../../protocol/lti/wording.js';

type Why = PlatformProblem['why'];

/** These may pass by themselves, or once the administrator has acted, so the call is made again. */
const PASSING: Why[] = [
  'unreachable',
  'slow',
  'busy',
  'broken',
  'redirected',
  'unreadable',
  'unconfirmed',
  'noToken',
];

/** A call to a platform that did not succeed. */
export class PlatformFailure extends Error {
  readonly problem: PlatformProblem;

  constructor(
    why: Why,
    values?: PlatformProblem['values'],
    /** What the platform answered, if it did. */
    readonly answer?: { status: number; retryAfterMs?: number },
  ) {
    super(ENGLISH(PLATFORM_PROBLEMS[why], values));
    this.problem = { why, values };
  }

  get mayPass(): boolean {
    return PASSING.includes(this.problem.why);
  }

  get phrase() {
    return PLATFORM_PROBLEMS[this.problem.why].with(this.problem.values ?? {});
  }
}

/** Gives a failure back for the caller to record, and throws any other error. */
export function asFailure(error: unknown): PlatformFailure {
  if (error instanceof PlatformFailure) return error;
  throw error;
}

export const problemIn = (json: string | null): PlatformProblem | undefined =>
  json === null ? undefined : JSON.parse(json);
