// What passes between the simulator's element and the worker that runs its kit.
import type { Button } from '../../../hardware/kit-link.js';
import type { Lines } from '../../../hardware/protocol.js';

export type ToKit = { press: Button } | { serial: Uint8Array } | { runs: boolean };
export type FromKit = { lines: Lines } | { serial: Uint8Array };
