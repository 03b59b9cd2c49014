// Every format's reader. A new format is a file that exports `claim`, and a line here.
import type { Container, Contents, Reader } from './reader.js';

export interface Listing<Content> {
  /** A quick test that spares most files the download of this reader. */
  mayFit(content: Content): boolean;
  load(): Promise<Reader<Content>>;
}

const always = () => true;
const matching = (pattern: RegExp) => (text: string) => pattern.test(text);
const having =
  (...fields: string[]) =>
  (data: unknown) =>
    fields.some((field) => field in Object(data));
const holding = (name: string) => (files: Contents['zip']) => files.has(name);

/** Even an import that has been made before has to be resolved again, so each reader is kept. */
function reader<Content>(
  mayFit: Listing<Content>['mayFit'],
  load: Listing<Content>['load'],
): Listing<Content> {
  let loaded: Reader<Content> | undefined;
  return { mayFit, load: async () => (loaded ??= await load()) };
}

/**
 * Of two that are equally sure, the earlier wins. The classic script leaves those in `rare` to a
 * second script.
 */
export const READERS: { [Kind in Container]: Listing<Contents[Kind]>[] } = {
  text: [
    reader(
      matching(/^#[a-z ]+:|\{\{c\d+::|\[sound:|&nbsp;|<(br|div|img)\b/im),
      () => import('./cards/anki.js'),
    ),
    reader(matching(/^"?NewQuestion"?[,;\t]/im), () => import('./rare/brightspace.js')),
    reader(
      matching(/^"?(MC|MA|TF|FIB|FIB_PLUS|NUM|MAT|ORD|ESS)"?\t/m),
      () => import('./rare/blackboard.js'),
    ),
    reader(matching(/[\t,;|]/), () => import('./sheets/delimited.js')),
    reader(always, () => import('./typed/quiz.js')),
    reader(matching(/\{/), () => import('./moodle/gift.js')),
    reader(always, () => import('./cards/terms.js')),
  ],
  xml: [reader(always, () => import('./lms-xml.js'))],
  json: [
    reader(
      having(
        'behaviour',
        'overallFeedback',
        'library',
        'chapters',
        'presentation',
        'interactiveVideo',
        'progressType',
      ),
      () => import('./rare/h5p-content.js'),
    ),
    reader(always, () => import('./json/json.js')),
  ],
  zip: [
    reader(holding('xl/workbook.xml'), () => import('./sheets/xlsx.js')),
    reader(holding('content.xml'), () => import('./rare/open-document.js')),
    reader(holding('word/document.xml'), () => import('./rare/word.js')),
    reader(holding('h5p.json'), () => import('./rare/h5p.js')),
    reader(always, () => import('./lms-package.js')),
  ],
};
