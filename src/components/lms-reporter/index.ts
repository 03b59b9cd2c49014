import { define } from '../../ui/define.js';
import { LmsReporter } from './lms-reporter.js';

define('lms-reporter', LmsReporter);

export { LmsReporter };

declare global {
  interface HTMLElementTagNameMap {
    'lms-reporter': LmsReporter;
  }
}
