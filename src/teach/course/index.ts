import { define } from '../../ui/define.js';
import { CoursePage } from './course-page.js';

define('chalk-course', CoursePage);

export const createPage = (token = '') => Object.assign(new CoursePage(), { token });
