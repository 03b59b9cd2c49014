import type { ReactiveControllerHost } from 'lit';
import type { MissedQuestion, Overview, Reply, Request } from '../../protocol/messages.js';
import { fetchPicturesIn } from '../../runtime/room/pictures.js';

type WrongAnswer = MissedQuestion['wrongAnswers'][number];

/** The questions that a class missed most in its last sprint, and the teacher's going over them. */
export class MissedReview {
  questions: MissedQuestion[] = [];
  /** The question that is on the projector. */
  shown?: { index: number; hasAnswer: boolean };

  /** Pupils can type anything, so only what the teacher has read may go on the projector. */
  private readonly approved = new WeakSet<WrongAnswer>();
  private readonly read = new WeakSet<MissedQuestion>();
  /** Names the state of the class that the questions were fetched for. */
  private fetchedFor?: string;

  constructor(private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>) {}

  /** Fetches the questions once a sprint is over, and drops them when the class moves on. */
  async follow(overview: Overview, ask: (request: Request) => Promise<Reply>): Promise<void> {
    const { code, starts, pupils, sprint, isUnderWay } = overview;
    const isWanted = !isUnderWay && !!sprint?.missed.length;
    const played = pupils.filter(({ table }) => table !== undefined).length;
    const key = isWanted ? `${code} ${starts} ${played}` : undefined;
    if (key === this.fetchedFor) return;
    this.fetchedFor = key;
    this.questions = [];
    this.shown = undefined;
    if (!key) return;
    const reply = await ask({ type: 'missed' });
    const missed = 'missed' in reply ? reply.missed : undefined;
    await fetchPicturesIn(missed ?? [], ask);
    if (key !== this.fetchedFor) return;
    // After a failure, the next overview asks again.
    if (missed) this.questions = missed;
    else this.fetchedFor = undefined;
    this.host.requestUpdate();
  }

  show(shown: MissedReview['shown']): void {
    this.shown = shown;
    this.host.requestUpdate();
  }

  /** The teacher has a question's wrong answers in front of them. */
  noteRead(question: MissedQuestion): void {
    if (this.read.has(question)) return;
    this.read.add(question);
    for (const answer of question.wrongAnswers) this.approve(answer, true);
  }

  approve(answer: WrongAnswer, isApproved: boolean): void {
    if (isApproved) this.approved.add(answer);
    else this.approved.delete(answer);
    this.host.requestUpdate();
  }

  isApproved(answer: WrongAnswer): boolean {
    return this.approved.has(answer);
  }
}
