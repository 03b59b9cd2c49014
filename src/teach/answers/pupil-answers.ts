import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Bank } from '../../engine/questions/question.js';
import type { AnsweredAttempt, GivenAnswer, PupilAnswers } from '../../protocol/classes/answers.js';
import { describeDuration, describeMoment } from '../../runtime/classes/times.js';
import { define } from '../../ui/define.js';
import { IN_COURSE } from '../course/wording.js';
import { Correcting } from './correcting.js';
import { describeScore, drawFact, drawQuestion, drawVerdict, drawWords } from './parts.js';
import { ReadingScreen } from './reading-screen.js';
import { wholeKeyOf } from './whole-key.js';
import { ANSWERS, PUPIL_ANSWERS as WORDS } from './wording.js';

/** One pupil's attempts at one assignment, answer by answer. */
class PupilAnswersScreen extends ReadingScreen<PupilAnswers> {
  @property({ attribute: false }) pupilId!: string;
  @property({ attribute: false }) assignmentId!: string;

  private readonly correcting = new Correcting(this);

  protected get subject() {
    return `${this.pupilId} ${this.assignmentId}`;
  }

  protected read() {
    const { context, details, pupilId, assignmentId } = this;
    return context.call('readPupilAnswers', { classId: details.id, pupilId, assignmentId });
  }

  protected override leaveSubject() {
    super.leaveSubject();
    this.correcting.drop();
  }

  private drawAnswer(answer: GivenAnswer, question: Bank[number], place: string) {
    const { t, correcting } = this;
    const { said, response, isCorrect, isAccepted, isRepeat } = answer;
    const canChange = said && (isAccepted || !isCorrect);
    const theirs = html`${said ? drawWords(said) : html`<i>${t(ANSWERS.timedOut)}</i>`}
    ${drawVerdict(isCorrect, isAccepted, t)}
    ${isRepeat ? html`<span class="badge">${t(WORDS.repeat)}</span>` : null}`;
    const facts = html`<dl class="answer-facts">
        ${drawFact(WORDS.theirs, theirs, t)}
        ${drawFact(ANSWERS.rightAnswer, drawWords(wholeKeyOf(question, t)), t)}
      </dl>
      ${canChange ? correcting.drawAcceptButton({ place, questionId: question.id, said, isAccepted }) : null}`;
    return html`<li>
      ${drawQuestion(question, facts, t, { response, correct: isCorrect })}
      ${correcting.drawTrial(place)}
    </li>`;
  }

  private drawSummary(attempt: AnsweredAttempt, number: number) {
    const { t } = this;
    const { score, right, asked, counts, isLate, isLive, isFinished } = attempt;
    return html`<summary>
      <b>${t(WORDS.attempt, { number })}</b>
      <b class="attempt-score">${describeScore(score, t)}</b>
      ${asked ? html`<span class="soft">${t(WORDS.tally, { right, asked })}</span>` : null}
      ${counts ? html`<span class="badge good">${t(WORDS.counts)}</span>` : null}
      ${isLive ? html`<span class="badge">${t(IN_COURSE.live)}</span>` : null}
      ${isLate ? html`<span class="badge notable">${t(WORDS.late)}</span>` : null}
      ${isFinished ? null : html`<span class="badge">${t(WORDS.unfinished)}</span>`}
    </summary>`;
  }

  private drawAttempt(attempt: AnsweredAttempt, number: number, questions: Bank) {
    const { t, details } = this;
    const { id, counts, answers } = attempt;
    const times = {
      started: describeMoment(attempt.startedAt, details, t),
      played: describeMoment(attempt.playedAt, details, t),
      duration: describeDuration(attempt.workedMs, t),
    };
    // A correction can change which attempt counts, and must not close the one that is being read.
    return html`<details class="attempt" ?open=${guard([id], () => counts)}>
      ${this.drawSummary(attempt, number)}
      <p class="soft hint">${t(WORDS.times, times)}</p>
      ${
        answers.length
          ? html`<ol class="given-answers">
              ${answers.map((each, at) => this.drawAnswer(each, questions[each.question]!, `${id} ${at}`))}
            </ol>`
          : html`<p>${t(WORDS.noAnswers)}</p>`
      }
    </details>`;
  }

  protected draw({ attempts, questions }: PupilAnswers) {
    const { t, details } = this;
    const pupil = details.pupils.find(({ id }) => id === this.pupilId);
    const assignment = details.assignments.find(({ id }) => id === this.assignmentId);
    return html`<h3 tabindex="-1">
        <span><bdi>${pupil?.name}</bdi> · <bdi>${assignment?.title}</bdi></span>
      </h3>
      ${attempts.length ? null : html`<p class="soft">${t(WORDS.noAttempts)}</p>`}
      ${repeat(
        attempts,
        ({ id }) => id,
        (attempt, at) => this.drawAttempt(attempt, at + 1, questions),
      )}`;
  }
}

define('chalk-pupil-answers', PupilAnswersScreen);
