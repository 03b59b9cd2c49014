import { drawSelect, type Field, type SelectOption } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { ClassDetails, ClassPupil } from '../../protocol/classes/records.js';
import { CLASS_PUPILS } from './wording.js';

/** The pupils who are in the class, and not still waiting to be approved. */
export const membersOf = ({ pupils }: ClassDetails) => pupils.filter(({ isWaiting }) => !isWaiting);

/** A pupil's first id on the class's list, which tells namesakes apart. */
export const idOf = ({ cells }: ClassPupil, { list }: ClassDetails) =>
  list?.idColumns.map((at) => cells[at]).find(Boolean);

export function nameWithId(pupil: ClassPupil, details: ClassDetails): string {
  const id = idOf(pupil, details);
  return id ? `${pupil.name} (${id})` : pupil.name;
}

/** Draws a choice among the class's members, but for the pupil whom it is about. */
export function drawMemberPicker(
  field: Field,
  about: ClassPupil,
  { details, t }: { details: ClassDetails; t: Translator },
) {
  const others = membersOf(details)
    .filter(({ id }) => id !== about.id)
    .map((pupil): SelectOption => [pupil.id, nameWithId(pupil, details)]);
  if (!others.length) return null;
  return drawSelect({ ...field, options: [['', t(CLASS_PUPILS.choose)], ...others] });
}
