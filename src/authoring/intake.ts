// What becomes of whatever a teacher drops, picks or pastes.
import { readBank } from '../banks/index.js';
import { signatureOf } from '../banks/likeness.js';
import { LIMITS, refusal, tooLarge } from '../banks/limits.js';
import * as pictures from '../banks/pictures.js';
import { GameError } from '../engine/errors.js';
import type { Phrase } from '../engine/phrase.js';
import type { Translator } from '../engine/translator.js';
import { gameOf } from '../games/index.js';
import { formatOf } from '../packaging/package.js';
import { LARGEST_PAGE, packageIn, type Opened } from '../packaging/page.js';
import { takesQuestions, titleOf } from '../packaging/project.js';
import { PACKING } from '../packaging/wording.js';
import { mergeQuestions } from './merge-questions.js';
import { mergeSkips } from './merge-skips.js';
import { INTAKE } from './wording.js';
import { EMPTY_PILE, NEW_WORK, type Pile, type Work } from './work.js';
import type { Workbench } from './workbench.js';

interface Taken {
  work: Work;
  pile: Pile;
  told: string[];
  /** The names of the pictures that were added, which are told in one sentence. */
  added: string[];
}

interface Given {
  /** Absent for pasted text. */
  file?: string;
  /** Absent if it is too large to read. */
  bytes?: Uint8Array;
}

/** A whole folder may be dropped, and the message must leave the page in view. */
const MOST_NAMED = 3;

const briefly = (sentences: string[], more: Phrase, t: Translator) => [
  ...sentences.slice(0, MOST_NAMED),
  ...(sentences.length > MOST_NAMED ? [t(more, { count: sentences.length - MOST_NAMED })] : []),
];

const baseName = (address: string) =>
  pictures.pathOfPicture(address).split(/[?#]/)[0]!.split(/[\\/]/).at(-1)!.toLowerCase();

function reopen(bench: Workbench, { work }: Taken, { project: whole, scorm }: Opened): Taken {
  const { t } = bench;
  const { own, ...project } = whole;
  const { destination, route, host } = work;
  const sharing = { destination, route, host, ...bench.sharingFor?.(formatOf(scorm), work) };
  return {
    work: { ...NEW_WORK, ...project, ...sharing, editing: undefined },
    pile: { ...EMPTY_PILE, ...own },
    told: [t(INTAKE.opened, { title: titleOf(project, t) })],
    added: [],
  };
}

/** A question that is there already is not added again, so a corrected file can be dropped twice. */
function addQuestions(
  taken: Taken,
  bytes: Uint8Array,
  file: string | undefined,
  all: Given[],
  t: Translator,
): Taken {
  const { work, told } = taken;
  const reading = readBank(bytes, pictures.BESIDE, t);
  if (!takesQuestions(work.game))
    throw new GameError(
      'bad-setting',
      PACKING.noQuestionsHere.with({ game: gameOf(work.game).words.title }),
    );
  const names = new Set(all.map((each) => each.file?.toLowerCase()));
  const hasPicture = (address: string) => names.has(baseName(address));
  const merged = mergeQuestions(taken.pile, reading, { file, hasPicture });
  if (merged.pile.questions.length > LIMITS.questions) throw refusal('tooMany');
  const name = file ?? t(INTAKE.pasted);
  const { skipped, mended } = mergeSkips(merged, reading, { name, open: work.editing?.mends });

  const read = reading.questions.length + mended;
  const counts = { ...merged.counts, kept: merged.counts.kept + mended };
  const sentences = [
    t(INTAKE.read, { file: name, read, skipped: reading.skipped.length - mended }),
    ...(['same', 'updated', 'kept', 'alike'] as const)
      .filter((kind) => counts[kind])
      .map((kind) => t(INTAKE[kind], { count: counts[kind] })),
  ];
  return { ...taken, pile: { ...merged.pile, skipped }, told: [...told, sentences.join(' ')] };
}

const picturesWanted = ({ questions, skipped }: Pile) =>
  pictures.picturesOutside([...questions, ...skipped]);

/** Gives pictures to the questions that name them: playable, skipped, or open in the editor. */
function withFound({ work, pile }: Pick<Taken, 'work' | 'pile'>, found: Map<string, string>) {
  const next = pictures.withPictures(pile, found);
  // Only now can a question be seen to be one that is there already, as in a game that was opened again.
  const wasWhole = pile.questions.map((each) => !pictures.picturesOutside([each]).length);
  const whole = new Set(pile.questions.filter((_, at) => wasWhole[at]).map(signatureOf));
  const questions = next.questions.filter(
    (each, at) =>
      wasWhole[at] ||
      each.id === work.editing?.id ||
      !!pile.edited[each.id] ||
      !whole.has(signatureOf(each)),
  );
  return {
    work: { ...work, editing: work.editing && pictures.renamePictures(work.editing, found) },
    pile: { ...next, questions, skipped: pictures.renamePictures(pile.skipped, found) },
  };
}

function addPicture(taken: Taken, bytes: Uint8Array, file: string): Taken {
  const wanting = picturesWanted(taken.pile).filter(
    (address) => baseName(address) === file.toLowerCase(),
  );
  if (!wanting.length) throw new GameError('bad-questions', INTAKE.strayPicture);
  const data = pictures.dataAddressOf(bytes);
  const found = new Map(wanting.map((address) => [address, data]));
  return { ...taken, ...withFound(taken, found), added: [...taken.added, file] };
}

/** Pictures that a bank has on the web are copied in, where their site allows it. */
async function fetchPictures(bench: Workbench, addresses: string[]): Promise<void> {
  const found = await pictures.gatherPictures(addresses, pictures.downloadPicture);
  if (!found.size) return;
  const { message } = bench;
  const { work, pile } = withFound(bench, found);
  bench.change(work, pile);
  bench.message = message;
}

/** What came of taking files: nothing, more questions or pictures, or another game in place of this. */
type Outcome = 'refused' | 'added' | 'opened';

/** One file that cannot be used is named, and the rest are still taken. */
function take(bench: Workbench, all: Given[], after: Partial<Work> = {}): Outcome {
  const { t } = bench;
  let taken: Taken = { work: bench.work, pile: bench.pile, told: [], added: [] };
  let outcome: Outcome = 'added';
  const troubles: string[] = [];
  const isPicture = ({ bytes }: Given) => Number(!!bytes && pictures.isPicture(bytes));
  for (const { file, bytes } of all.sort((a, b) => isPicture(a) - isPicture(b))) {
    const name = file ?? t(INTAKE.pasted);
    try {
      if (!bytes) throw tooLarge();
      const opened = packageIn(bytes);
      if (opened) {
        taken = reopen(bench, taken, opened);
        outcome = 'opened';
      } else if (pictures.isPicture(bytes)) taken = addPicture(taken, bytes, name);
      else taken = addQuestions(taken, bytes, file, all, t);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      troubles.push(`${name}: ${t(error.phrase)}`);
    }
  }
  const { length: count, 0: file = '' } = taken.added;
  const told = [
    ...briefly(taken.told, INTAKE.moreRead, t),
    ...(count ? [t(count > 1 ? INTAKE.pictures : INTAKE.picture, { file, count })] : []),
  ];
  const words = [...told, ...briefly(troubles, INTAKE.moreTroubles, t)].join(' ');
  if (!told.length) {
    bench.complain(words);
    return 'refused';
  }
  bench.changeUndoably(words, { ...taken.work, ...after }, taken.pile);
  const onTheWeb = picturesWanted(bench.pile).filter((address) => !pictures.isBeside(address));
  if (onTheWeb.length) bench.waitFor(fetchPictures(bench, onTheWeb));
  return outcome;
}

export async function takeFiles(bench: Workbench, files: Iterable<File>): Promise<void> {
  const read = async (file: File): Promise<Given> => {
    if (file.size > LARGEST_PAGE) return { file: file.name };
    // A dropped folder cannot be read, and is then reported as empty.
    const buffer = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
    return { file: file.name, bytes: new Uint8Array(buffer) };
  };
  const [all] = await Promise.all([Promise.all([...files].map(read)), bench.whenOpen()]);
  if (all.length) take(bench, all);
}

export const takePasted = (bench: Workbench) =>
  take(bench, [{ bytes: new TextEncoder().encode(bench.work.pasted) }], { pasted: '' });

/** Gives a picture to each question that names that address. */
export const givePicture = (bench: Workbench, address: string, file: File) =>
  bench.attempt(async () => {
    const found = new Map([[address, await pictureIn(file)]]);
    const { work, pile } = withFound(bench, found);
    bench.change(work, pile);
  });

export async function pictureIn(file: File): Promise<string> {
  if (file.size > LIMITS.bytes) throw tooLarge();
  return pictures.dataAddressOf(new Uint8Array(await file.arrayBuffer()));
}

/** The whole element takes a dropped file, so that a near miss does not leave the page for it. */
export function takeDrops(host: HTMLElement, bench: Workbench): void {
  for (const name of ['dragover', 'dragleave', 'drop'] as const) {
    host.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      host.shadowRoot!.querySelector('.frame')!.classList.toggle('dropping', name === 'dragover');
      if (name === 'drop') void takeFiles(bench, [...event.dataTransfer.files]);
    });
  }
}
