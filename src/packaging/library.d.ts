// The build writes this module: it is the rest of the library, compiled into parts.
import type { Library } from './linker.js';

export const LIBRARY: Library;
