import * as v from 'valibot';
import type { Queries } from '../../store/database.js';
import type { Activity } from '../course/activities.js';
import { ifUsable, platformId, url } from '../fields.js';
import { FULL_MARKS, SCOPES } from '../names.js';
import { asFailure, PlatformFailure } from '../platform/failure.js';
import type { Platform } from '../platform/platforms.js';
import { jsonIn } from '../platform/request.js';
import type { PlatformServices } from '../platform/services.js';
import { forgetSent } from './outbox.js';

const TYPES = {
  score: 'application/vnd.ims.lis.v1.score+json',
  lineItem: 'application/vnd.ims.lis.v2.lineitem+json',
  lineItems: 'application/vnd.ims.lis.v2.lineitemcontainer+json',
};

/** Canvas would count each new score as another submission, and may allow only one. */
const CANVAS_UPDATE = {
  'https://canvas.instructure.com/lti/submission': { new_submission: false },
};
const CANVAS_PATH = /\/api\/lti\/courses\//;

const LINE_ITEM = v.object({ id: url, resourceLinkId: ifUsable(platformId) });

export interface Score {
  userId: string;
  /** From 0 to 1. */
  score: number;
  playedAt: number;
  /** A platform keeps the score with the latest of these. */
  stampedAt: number;
  /** The platform has taken a score of theirs before. */
  isUpdate: boolean;
}

/** A column's address may have a query, which stays at the end. */
function scoresUrlOf(lineItem: string): string {
  const address = new URL(lineItem);
  address.pathname = address.pathname.replace(/\/?$/, '/scores');
  return address.href;
}

/** A platform's gradebook, by Assignment and Grade Services. Each call may throw a `PlatformFailure`. */
export class Gradebook {
  constructor(
    private readonly queries: Queries,
    private readonly services: PlatformServices,
    private readonly platform: Platform,
  ) {}

  async send(
    activity: Activity,
    { userId, score, playedAt, stampedAt, isUpdate }: Score,
  ): Promise<void> {
    const url = scoresUrlOf(activity.line_item ?? (await this.provideColumn(activity)));
    const body = JSON.stringify({
      userId,
      scoreGiven: Number((score * FULL_MARKS).toFixed(2)),
      scoreMaximum: FULL_MARKS,
      activityProgress: 'Completed',
      gradingProgress: 'FullyGraded',
      timestamp: new Date(stampedAt).toISOString(),
      // Without this, work whose grade was held up by an outage would look late.
      submission: { submittedAt: new Date(playedAt).toISOString() },
      ...(isUpdate && CANVAS_PATH.test(url) && CANVAS_UPDATE),
    });
    const headers = { 'content-type': TYPES.score, accept: '*/*' };
    try {
      await this.services.call(this.platform, SCOPES.score, { url, headers, body });
    } catch (error) {
      const { problem, answer } = asFailure(error);
      if (answer?.status === 409) throw new PlatformFailure('newerGrade', {}, answer);
      // Moodle and Canvas answer so for someone who cannot be given a grade in the course.
      if (problem.why === 'rejected') throw new PlatformFailure('notGradable', problem.values);
      throw error;
    }
  }

  /** Some platforms leave it to the tool to make an activity's column. */
  private async provideColumn(activity: Activity): Promise<string> {
    if (!activity.line_items) throw new PlatformFailure('noColumn');
    const lineItem = (await this.findColumn(activity)) ?? (await this.makeColumn(activity));
    await this.queries
      .updateTable('lti_activities')
      .set({ line_item: lineItem })
      .where('id', '=', activity.id)
      .where('line_item', 'is', null)
      .execute();
    return lineItem;
  }

  private async findColumn({ line_items, link_id }: Activity): Promise<string | undefined> {
    const address = new URL(line_items!);
    address.searchParams.set('resource_link_id', link_id);
    const first = { url: address.href, headers: { accept: TYPES.lineItems } };
    for await (const page of this.services.pagesOf(this.platform, SCOPES.lineItem, first)) {
      const column = jsonIn(page, v.array(LINE_ITEM)).find(
        (each) => each.resourceLinkId === link_id,
      );
      if (column) return column.id;
    }
    return undefined;
  }

  private async makeColumn({ id, line_items, link_id, title }: Activity): Promise<string> {
    const answer = await this.services.call(this.platform, SCOPES.lineItem, {
      url: line_items!,
      headers: { 'content-type': TYPES.lineItem, accept: TYPES.lineItem },
      body: JSON.stringify({ label: title, scoreMaximum: FULL_MARKS, resourceLinkId: link_id }),
    });
    await forgetSent(this.queries, id);
    return jsonIn(answer, LINE_ITEM).id;
  }
}
