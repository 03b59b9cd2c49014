import type { ReactiveControllerHost } from 'lit';
import type { Messages } from '../../../authoring/messages.js';
import { unpredictableText } from '../../../engine/random.js';
import type { Translator } from '../../../engine/translator.js';
import type { ClassDetails } from '../../../protocol/classes/records.js';
import type { TeacherLaunch } from '../../../protocol/lti/records.js';
import { keepWithPage, keptWithPage } from '../../../runtime/lti/page-state.js';
import type { TeachContext } from '../../context.js';
import { problemWithTitle, taskIn, titleIn, workIn, type Problems } from '../../homework/plan.js';
import { wallTimeOf } from '../../homework/wall-time.js';
import { gamesToPick } from '../../library/game-picker.js';
import { cutTitle, outlineOf } from '../../library/saved-game.js';
import { activityTermsIn, planWith, problemsWithTerms, type ActivityPlan } from './plan.js';
import { savedActivityOf } from './saved-activity.js';
import { ACTIVITY_FORM } from './wording.js';

export interface FormHost extends Pick<ReactiveControllerHost, 'requestUpdate'> {
  t: Translator;
  context: TeachContext;
  launch: TeacherLaunch;
  details?: ClassDetails;
  messages: Messages;
}

interface Edits {
  changes: Partial<ActivityPlan>;
  /** The activity's version as the first change was made. */
  version?: number;
  /** It is new after each change, so that only the very same pick counts as asking twice. */
  requestId: string;
}

const KEY = 'activityForm';

/**
 * Holds what the teacher has changed in the form. The page keeps it, so that it outlasts a reload,
 * a visit to another tab, and coming back from the platform.
 */
export class Planner {
  private edits = keptWithPage<Edits>(KEY);

  constructor(private readonly host: FormHost) {}

  get hasChanges(): boolean {
    const { isSwapping, ...changes } = this.edits?.changes ?? {};
    return Object.keys(changes).length > 0;
  }

  get requestId(): string {
    return this.edits?.requestId ?? '';
  }

  /** The version that saving is to replace. */
  get version(): number | undefined {
    return this.hasChanges ? this.edits!.version : this.host.launch.activity?.version;
  }

  /** Works out what the changes come to, with the activity and the games as they are now. */
  read(changes = this.edits?.changes ?? {}) {
    const { t, context, launch, details } = this.host;
    const { desk } = context;
    const saved = savedActivityOf(launch, details);
    const now = wallTimeOf(launch.now, launch.timeZone);
    const plan = planWith(changes, saved, now);
    const picked = gamesToPick(desk, t).find(({ id }) => id === plan.gameId);
    const game = plan.gameId ? picked && outlineOf(desk, picked) : saved;
    const work = game && workIn(plan, game);
    const title = launch.activity ? cutTitle(launch.activity.title) : titleIn(plan, picked);
    const problems: Problems = {
      title: launch.activity ? undefined : problemWithTitle(title, ACTIVITY_FORM.needsTitle),
      ...problemsWithTerms(plan, work),
    };
    const terms = activityTermsIn(plan);
    return {
      saved,
      now,
      plan,
      picked,
      game,
      work,
      title,
      problems,
      terms,
      task: taskIn(plan, work),
    };
  }

  change(change: Partial<ActivityPlan>): void {
    // The usual due time moves with the days, so the one that the teacher is shown is noted.
    const due = change.hasDue ? { due: this.read().plan.due } : {};
    this.setChanges({ ...this.edits?.changes, ...due, ...change });
  }

  pick(gameId: string): void {
    const { measure, amount, ...others } = this.edits?.changes ?? {};
    const changes = { ...others, gameId };
    const withWork = { ...changes, measure, amount };
    // A number that was typed stays, as long as it counts the same thing.
    const isAlike = this.read(withWork).work?.measure === this.read().work?.measure;
    this.setChanges(isAlike ? withWork : changes);
  }

  keepOwnGame(): void {
    const { gameId, measure, amount, ...others } = this.edits?.changes ?? {};
    // What was asked of another game goes with it.
    this.setChanges({ ...(gameId ? others : this.edits?.changes), isSwapping: false });
  }

  /** The editor has saved the activity's game, and with it what each attempt asks. */
  followOwnGame(): void {
    const { measure, amount, ...others } = this.edits?.changes ?? {};
    this.setChanges(others, this.host.launch.activity?.version);
  }

  /** Puts the changes over the activity as it now is, so that saving them is no longer refused. */
  catchUp(): void {
    this.setChanges({ ...this.edits?.changes }, this.host.launch.activity?.version);
  }

  clear(): void {
    this.setEdits(undefined);
  }

  private setChanges(changes: Edits['changes'], version = this.version): void {
    this.setEdits({ changes, version, requestId: unpredictableText() });
  }

  private setEdits(edits?: Edits): void {
    this.edits = edits;
    // Whatever was said of the form may no longer be true.
    this.host.messages.clear();
    this.host.requestUpdate();
    keepWithPage(KEY, edits);
  }
}

export type Reading = ReturnType<Planner['read']>;
