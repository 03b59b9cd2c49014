// Every call. Each is `POST /calls/NAME`, with its input as JSON and the caller's token as a bearer
// token.
import type { ClassesCalls } from './classes/calls.js';
import type { LtiCalls } from './lti/calls.js';

export type Calls = ClassesCalls & LtiCalls;

export type InputOf<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type OutputOf<Name extends keyof Calls> = ReturnType<Calls[Name]>;
