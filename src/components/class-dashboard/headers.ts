// Works out from a class list's header row which of its columns hold names and ids.

/** The known headers, in English, Spanish, French and German, without their accents. */
const COLUMNS = {
  first:
    /^((first|given|fore|christian) ?names?|first|given|f ?name|name first|nombres?|prenoms?|vornamen?)$/,
  last: /^((last|family) ?name|surname|last|l ?name|name last|(primer )?apellidos?|nom( de famille)?|nachname|familienname)$/,
  whole:
    /^((full|display|sortable) ?)?name$|^(student|pupil|learner|alumn[oa]|estudiante|nombre completo|last, first)$/,
  id: /^(.* )?(id|id ?(number|no)|user ?id|user ?name|log ?in|e[- ]?mail( address)?|orgdefinedid|upn|(student|pupil|admissions?|adm|candidate|roll) ?(number|no|id))$|^(section|number|no)$|^(direccion de )?correo( electronico)?$|^(nombre de )?usuario$|^numero d.identification$|^adresse de courriel$|^(id-nummer|e-mail-adresse)$/,
};

/** Words that a school's records put around a name's header, as in `Legal Surname`. */
const QUALIFIERS =
  /^((student|pupil|learner|child|legal|preferred|official) ?)+(?=\w)| (legal|preferred|del? (alumn[oa]|estudiante))$/g;
/** These head columns of words that are not the pupil's name. */
const NOT_A_NAME =
  /parent|guardian|contact|teacher|tutor|gender|sex|class|form|group|house|year|grade|status|role/;

/** Drops accents and capitals, so that `Zoë` and `zoe` compare equal. */
export const foldText = (text: string) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
/** `StudentFirstName`, `student_first_name` and `Student's first name(s)` all read alike. */
const headerOf = (cell: string) =>
  foldText(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/['’]s\b|\(s\)/g, '')
    .replace(/[_.:*()\s]+/g, ' ')
    .trim();

function locate(headers: string[], patterns: typeof COLUMNS, nameHeaders = headers) {
  const find = (pattern: RegExp) => nameHeaders.findIndex((each) => pattern.test(each));
  const first = find(patterns.first);
  const last = find(patterns.last);
  const whole = find(patterns.whole);
  const ids = headers.flatMap((each, at) => (patterns.id.test(each) ? at : []));
  return { first, last, whole, ids, hasName: Math.max(first, last, whole) >= 0 };
}

/** Gives the index of each kind of name column, or -1, and those of the id columns. */
export function columnsIn(header: string[]) {
  const headers = header.map(headerOf);
  return locate(
    headers,
    COLUMNS,
    headers.map((each) => each.replace(QUALIFIERS, '')),
  );
}

export const couldHeadNames = (cell: string) => !NOT_A_NAME.test(headerOf(cell));

/** Never change these. The first release stored manual links as row numbers, which depend on them. */
const FIRST_RELEASE_COLUMNS = {
  first: /^((first|given|fore) ?name|nombres?|prenom|vorname)$/,
  last: /^((last|family) ?name|surname|apellido(s|\(s\))?|nom( de famille)?|nachname)$/,
  whole:
    /^((student|pupil|learner|full|display) ?)?name$|^(student|pupil|learner|alumn[oa]|estudiante|nombre completo)$/,
  id: /^(.* )?(id|id ?(number|no)|idnumber|userid|username|login|e-?mail( address)?|orgdefinedid|upn|(student|pupil|admission|candidate|roll) (number|no))$|^(section|number|no)$|^(direccion de )?correo( electronico)?$|^(nombre de )?usuario$|^numero d.identification$|^adresse de courriel$|^(id-nummer|e-mail-adresse)$/,
};

export const firstReleaseColumnsIn = (header: string[]) =>
  locate(
    header.map((cell) => foldText(cell).replace(/[_.]+/g, ' ').trim()),
    FIRST_RELEASE_COLUMNS,
  );
