import temml from 'temml';
import { TEX_OPTIONS } from '../engine/questions/markup.js';

/** An environment such as `align` is set only as a block, so either way will do. */
export function canTypeset(tex: string): boolean {
  return [false, true].some((displayMode) => {
    try {
      return !!temml.renderToString(tex, { ...TEX_OPTIONS, displayMode });
    } catch {
      return false;
    }
  });
}
