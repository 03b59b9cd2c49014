// Adds the skipped questions of a file to those in a question set, and removes any that the file has
// since corrected.
import { formOf, formOfSkipped, type Form } from '../banks/editing.js';
import type { Reading } from '../banks/index.js';
import { fingerprint } from '../engine/hash.js';
import type { Skipped } from './draft.js';
import type { Merged } from './merge-questions.js';
import { forEachInSlices, mapInSlices } from './slices.js';

const answersIn = ({ answers }: Form) => answers.flat().flatMap(({ text }) => text.trim() || []);

const isInBank = (source: string) => source.startsWith('bank:');

/** A picture that has been copied in has lost the name by which a file knows it. */
function mayShareAPicture({ picture: old }: Form, { picture }: Form): boolean {
  if (!old || !picture) return !old;
  return old.src === picture.src || (isInBank(old.src) && !isInBank(picture.src));
}

/**
 * Tells whether any of these forms is a new version of a skipped question. Many questions read “Which
 * is the odd one out?”, so the words are not enough.
 */
async function versionsAmong(
  forms: Form[],
  arePlayable: boolean,
): Promise<(skipped: Skipped) => boolean> {
  const byPrompt = new Map<string, Form[]>();
  const answerLists = new Set<string>();
  await forEachInSlices(forms, (form) => {
    if (!byPrompt.has(form.prompt)) byPrompt.set(form.prompt, []);
    byPrompt.get(form.prompt)!.push(form);
    answerLists.add(String(answersIn(form)));
  });
  return (skipped) => {
    const old = formOfSkipped(skipped);
    const answers = answersIn(old);
    if (!old.prompt && !old.picture) return answers.length > 0 && answerLists.has(String(answers));
    // A lone answer, such as a fraction that became a date, may be just what was corrected.
    const mayAllChange =
      !answers.length || (arePlayable && old.answers.flat().every(({ isRight }) => isRight));
    const sharesMostAnswers = (form: Form) =>
      answers.filter((each) => answersIn(form).includes(each)).length > answers.length / 2;
    return !!byPrompt
      .get(old.prompt)
      ?.some((form) => mayShareAPicture(old, form) && (mayAllChange || sharesMostAnswers(form)));
  };
}

/** Signatures are stored, so a question that has no variables must have none in its signature. */
const withoutBlankVariables = (name: string, value: unknown) =>
  name === 'variables' && !value ? undefined : value;

interface Source {
  /** The file's name, or the words for pasted text. */
  name: string;
  /** The `where` of the skipped question that is open in the editor, which must stay as it is. */
  open?: string;
  /** The id of an earlier import, whose skipped questions make way for these. */
  replaces?: string;
}

/** `mended` counts the file's skipped questions that the teacher has fixed here already. */
export async function mergeSkips(
  { questionSet, added, isSameFile, importId }: Merged,
  reading: Reading,
  source: Source,
) {
  const { name, open, replaces } = source;
  const all = await mapInSlices(reading.skipped, ({ where, reason }, at): Skipped => {
    const remains = reading.remains[at]!;
    const place = `${name}, ${where}`;
    // One that has left nothing behind is known only by its place.
    const isEmpty = !remains.prompt && !remains.draft && !remains.answers;
    const signature = fingerprint(isEmpty ? place : JSON.stringify(remains, withoutBlankVariables));
    return { ...remains, where: place, reason, signature, importId };
  });
  const mended = new Set(questionSet.questions.map(({ id }) => questionSet.edited[id]));
  const unmended = all.filter(({ signature }) => !mended.has(signature));
  const signatures = new Set(all.map(({ signature }) => signature));
  const known = new Set(questionSet.skipped.map(({ signature }) => signature));

  const isCorrected = await versionsAmong(
    await mapInSlices(questionSet.skipped.length ? added : [], formOf),
    true,
  );
  // A row may have been changed, and still be faulty.
  const changed = questionSet.skipped.length
    ? all.filter(({ signature }) => !known.has(signature))
    : [];
  const isFaultyAgain = await versionsAmong(await mapInSlices(changed, formOfSkipped), false);
  const isOutdated = (old: Skipped) => {
    if (replaces && old.importId === replaces) return true;
    const isFromHere = old.where.startsWith(`${name}, `);
    if (signatures.has(old.signature) || (isFromHere && isSameFile)) return true;
    return isCorrected(old) || (isFromHere && isFaultyAgain(old));
  };
  const stays = await mapInSlices(
    questionSet.skipped,
    (old) => old.where === open || !isOutdated(old),
  );
  const remaining = questionSet.skipped.filter((_, at) => stays[at]);

  // Places can clash, as pastes share a name and some exports are all on one line, so repeats are
  // numbered.
  const taken = new Set(remaining.map(({ where }) => where));
  const copies = new Map<string, number>();
  const withOwnPlace = (skipped: Skipped) => {
    let { where } = skipped;
    let copy = copies.get(skipped.where) ?? 1;
    while (taken.has(where)) {
      copy++;
      where = `${skipped.where} (${copy})`;
    }
    copies.set(skipped.where, copy);
    taken.add(where);
    return { ...skipped, where };
  };
  const openSignature = remaining.find(({ where }) => where === open)?.signature;
  const fresh = await mapInSlices(
    unmended.filter(({ signature }) => signature !== openSignature),
    withOwnPlace,
  );
  return { skipped: [...remaining, ...fresh], mended: all.length - unmended.length };
}
