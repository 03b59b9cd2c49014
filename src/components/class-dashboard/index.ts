import { define } from '../../ui/define.js';
import { ClassDashboard } from './class-dashboard.js';

define('class-dashboard', ClassDashboard);

export { ClassDashboard };

declare global {
  interface HTMLElementTagNameMap {
    'class-dashboard': ClassDashboard;
  }
}
