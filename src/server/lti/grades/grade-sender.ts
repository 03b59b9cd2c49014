import type { Queries } from '../../store/database.js';
import { activityWithId } from '../course/activities.js';
import type { Jobs } from '../jobs.js';
import { asFailure, type PlatformFailure } from '../platform/failure.js';
import { platformWithId, updatePlatform, type Platform } from '../platform/platforms.js';
import type { PlatformServices } from '../platform/services.js';
import { Gradebook } from './gradebook.js';
import type { GradeRow } from './outbox.js';
import { gradedAttempts } from './standing.js';

/** If the process that is sending a grade dies, another takes it up after this long. */
const HELD_MS = 60_000;
/** Moodle compares timestamps to the second, and refuses one that is not later than the last. */
const GAP_MS = 1100;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 300_000;
/** A platform whose clock is a little ahead takes a grade that it has just called too old. */
const TRIES_IF_TOO_OLD = 5;
/** A platform that fails this often in a row is left alone until the outbox is next looked at. */
const FAILURES_A_ROUND = 3;

const waitAfter = (tries: number) => Math.min(FIRST_WAIT_MS * 2 ** (tries - 1), LONGEST_WAIT_MS);

/**
 * Empties the outbox. Each platform is sent one grade at a time. Only a pupil's latest score is ever
 * sent, with a later timestamp than any before it, so an old one that is held up cannot undo it.
 */
export class GradeSender {
  constructor(
    private readonly queries: Queries,
    private readonly services: PlatformServices,
    private readonly jobs: Jobs,
  ) {}

  /** Takes back what was being sent when the server last stopped. No other process may be running. */
  async releaseAll(): Promise<void> {
    const soon = Date.now() + GAP_MS;
    await this.queries
      .updateTable('lti_grades')
      .set({ held_until: soon })
      .where('state', '=', 'waiting')
      .where('held_until', '>', soon)
      .execute();
  }

  async startDue(): Promise<void> {
    for (const { platform } of await this.due().select('platform').distinct().execute())
      this.jobs.start(`grades ${platform}`, () => this.sendAllTo(platform));
  }

  private due() {
    const now = Date.now();
    return this.queries
      .selectFrom('lti_grades')
      .where('state', '=', 'waiting')
      .where('next_at', '<=', now)
      .where('held_until', '<=', now);
  }

  private async sendAllTo(platformId: string): Promise<void> {
    let failures = 0;
    while (failures < FAILURES_A_ROUND && !this.jobs.isStopped) {
      const platform = await platformWithId(this.queries, platformId);
      if (!platform || platform.paused_until > Date.now()) return;
      // A grade that fails again and again must not keep the others waiting.
      const next = this.due()
        .where('platform', '=', platformId)
        .orderBy('tries')
        .orderBy('next_at');
      const row = await next.selectAll().limit(1).executeTakeFirst();
      if (!row) return;
      const failure = await this.send(platform, row);
      failures = failure?.mayPass ? failures + 1 : 0;
    }
  }

  private update({ activity, pupil }: GradeRow, changes: Partial<GradeRow>) {
    const grades = this.queries.updateTable('lti_grades').set(changes);
    return grades.where('activity', '=', activity).where('pupil', '=', pupil);
  }

  /** Records how a try went, unless the score has changed meanwhile and so is due again. */
  private async settle(row: GradeRow, changes: Partial<GradeRow>): Promise<void> {
    await this.update(row, changes).where('revision', '=', row.revision).execute();
  }

  /** Says whether this process got it. Until the answer comes, nobody knows what the platform has. */
  private async hold(row: GradeRow): Promise<boolean> {
    const { numUpdatedRows } = await this.update(row, {
      held_until: Date.now() + HELD_MS,
      sent_score: null,
    })
      .where('held_until', '=', row.held_until)
      .where('revision', '=', row.revision)
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  private async send(platform: Platform, row: GradeRow): Promise<PlatformFailure | void> {
    const { queries, services } = this;
    const attempt = (await gradedAttempts(queries, row.activity, row.pupil)).get(row.pupil);
    const activity = await activityWithId(queries, row.activity);
    const pupils = queries.selectFrom('lti_pupils').select('user_id');
    const member = await pupils.where('pupil', '=', row.pupil).executeTakeFirst();
    // A worse attempt sends nothing, so it cannot undo a teacher's own change in the gradebook.
    if (!attempt || !activity || !member || attempt.score === row.sent_score)
      return this.settle(row, { state: 'sent' });
    if (!(await this.hold(row))) return;

    const { score, playedAt } = attempt;
    const gradebook = new Gradebook(queries, services, platform);
    const failure = await gradebook
      .send(activity, {
        userId: member.user_id,
        score,
        playedAt,
        stampedAt: Date.now(),
        isUpdate: !!row.sent_at,
      })
      .catch(asFailure);
    if (failure) await this.noteFailure(row, failure);
    else await this.noteSuccess(row, score, activity.line_item);
    await this.update(row, { held_until: Date.now() + GAP_MS }).execute();
    return failure;
  }

  /** `column` is the one that the activity had as the score set out, if it had one. */
  private async noteSuccess(row: GradeRow, score: number, column: string | null): Promise<void> {
    const present = (await activityWithId(this.queries, row.activity))?.line_item;
    // The platform has this score even if the grade is due again, so it need not be sent twice.
    if (!column || column === present)
      await this.update(row, { sent_score: score, sent_at: Date.now() }).execute();
    await this.settle(row, { state: 'sent', problem: null });
    // The platform is back, so the others need not sit out their waits.
    if (row.tries)
      await this.waitingFor(row.platform)
        .set({ next_at: Date.now() })
        .where('tries', '>', 0)
        .execute();
  }

  private async noteFailure(row: GradeRow, failure: PlatformFailure): Promise<void> {
    const { why } = failure.problem;
    const { retryAfterMs } = failure.answer ?? {};
    const tries = row.tries + 1;
    const willRetry = failure.mayPass || (why === 'newerGrade' && tries < TRIES_IF_TOO_OLD);
    const nextAt = Date.now() + (retryAfterMs ?? waitAfter(tries));
    const problem = JSON.stringify(failure.problem);
    const state = willRetry ? 'waiting' : 'refused';
    await this.settle(row, { state, tries, next_at: nextAt, problem });
    if (!willRetry || (why !== 'busy' && !retryAfterMs)) return;
    await updatePlatform(this.queries, row.platform, { paused_until: nextAt });
    await this.waitingFor(row.platform).set({ problem }).where('problem', 'is', null).execute();
  }

  private waitingFor(platform: string) {
    const grades = this.queries.updateTable('lti_grades');
    return grades.where('state', '=', 'waiting').where('platform', '=', platform);
  }
}
