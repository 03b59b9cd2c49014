// A learner in a stand-in for Open edX's SCORM block, which grades as that block's source does.
import { Learner } from './lms.js';

export class OpenEdxLearner extends Learner {
  script = '/lms-edx-page.js';
  /** The last grade that was published to the course, out of 100. */
  published;

  #score = 0;
  #isFailed = false;
  #isCompleted = false;

  get record() {
    return { [this.names.name]: this.name, ...this.values };
  }

  take(batch) {
    for (const [name, value] of batch) {
      this.values[name] = value;
      const isScore = /score\.raw$/.test(name);
      const isStatus = /(lesson|completion)_status$/.test(name);
      const isVerdict = name === 'cmi.success_status' || (isStatus && /passed|failed/.test(value));
      if (isScore) this.#score = Number(value);
      if (isVerdict) this.#isFailed = value === 'failed';
      if (isStatus && value !== 'failed') this.#isCompleted = value !== 'incomplete';
      if (isVerdict || (this.#isCompleted && (isStatus || (isScore && this.#score))))
        this.published = this.#isFailed ? 0 : this.#score;
    }
  }
}
