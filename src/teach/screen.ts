import { property } from 'lit/decorators.js';
import type { ClassDetails } from '../protocol/classes/records.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import type { TeachContext } from './context.js';

/** A part of the teacher's page. It is drawn again whenever the page is. */
export class TeachScreen extends LightDomElement {
  @property({ attribute: false, hasChanged: () => true }) context!: TeachContext;
}

/** A part that is about one class. The page makes a new one for each class. */
export class ClassScreen extends TeachScreen {
  @property({ attribute: false }) details!: ClassDetails;
}
