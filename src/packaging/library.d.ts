// The build writes this module: it is the rest of the library, compiled into parts for the linker.
import type { Library } from './linker.js';

export const LIBRARY: Library;
