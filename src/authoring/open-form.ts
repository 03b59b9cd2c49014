import type { Form, ListMarking } from '../banks/editing.js';
import type { Preview } from './variables/preview.js';
import type { Workbench } from './workbench.js';

/** What each part of the question editor is drawn from. */
export interface OpenForm extends Pick<Workbench, 't' | 'focus'> {
  form: Form;
  change(change: Partial<Form>): void;
  /** Only a form with variables or a diagram has one, and it follows a moment behind the typing. */
  preview?: Preview;
}

/** Gives the form's markings, with another for one of its lists. */
export const markingsWith = ({ answers, markings }: Form, gap: number, marking: ListMarking) =>
  answers.map((_, at) => (at === gap ? marking : (markings?.[at] ?? {})));
