import type { FocusMover } from '../../authoring/focus-mover.js';
import type { Messages } from '../../authoring/messages.js';
import type { Translator } from '../../engine/translator.js';
import type { Classroom } from './classroom.js';
import type { ScreenState } from './screen-state.js';

/** What most parts of the dashboard are drawn with. */
export interface ScreenContext {
  t: Translator;
  screen: ScreenState;
  focus: FocusMover;
}

/** The same, for a part whose buttons send orders to the server. */
export interface OrderContext extends ScreenContext {
  messages: Messages;
  classroom: Pick<Classroom, 'isBusy' | 'send'>;
}
