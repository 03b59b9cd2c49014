import type { Classes } from '../classes/classes.js';
import { report } from '../refusal.js';
import type { Queries } from '../store/database.js';
import { RosterReader } from './course/roster-reader.js';
import { GradeSender } from './grades/grade-sender.js';
import { Jobs } from './jobs.js';
import { PlatformKeys } from './platform/platform-keys.js';
import { PlatformServices } from './platform/services.js';
import { SigningKeys } from './signing-keys.js';
import { addressesOf } from './tool.js';

/** Every reader checks a row's expiry for itself, so old rows need only be cleared now and then. */
const TIDY_MS = 60_000;

/** A server's part as an LTI tool. It has none without a public address and a database. */
export class Lti {
  readonly queries: Queries;
  readonly addresses;
  readonly signingKeys: SigningKeys;
  readonly platformKeys = new PlatformKeys();

  private readonly jobs = new Jobs();
  private readonly grades: GradeSender;
  private readonly rosters: RosterReader;
  private tidiedAt = 0;

  constructor(
    readonly classes: Classes,
    /** It ends with a slash. */
    readonly publicUrl: URL,
  ) {
    this.queries = classes.queries;
    this.addresses = addressesOf(publicUrl);
    this.signingKeys = new SigningKeys(this.queries);
    const services = new PlatformServices(this.queries, this.signingKeys);
    this.grades = new GradeSender(this.queries, services, this.jobs);
    this.rosters = new RosterReader(classes, services, this.jobs);
  }

  /** `isShared` says whether other processes may be using the database. */
  async start(isShared: boolean): Promise<void> {
    await this.signingKeys.prepare();
    if (!isShared) await this.grades.releaseAll();
  }

  /** Starts whatever calls to platforms are due, and waits for none of them. */
  startDue(): void {
    this.grades.startDue().catch(report);
    this.rosters.startDue().catch(report);
  }

  async sweep(): Promise<void> {
    this.startDue();
    const now = Date.now();
    if (now - this.tidiedAt < TIDY_MS) return;
    this.tidiedAt = now;
    for (const table of ['lti_logins', 'lti_sessions', 'lti_invitations'] as const)
      await this.queries.deleteFrom(table).where('expires_at', '<=', now).execute();
    await this.signingKeys.deleteRetired();
  }

  stop(): void {
    this.jobs.isStopped = true;
  }
}
