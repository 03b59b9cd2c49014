// Finds a table's header row, and tells from it what each column holds.
import { TABLE_LIMITS } from './limits.js';
import type { Row } from './rows.js';
import { unnamedChoices } from './unnamed-choices.js';

/** A column has the first role whose pattern fits its header. */
const ROLES = [
  [
    'sound',
    /^(question )?((audio|sound|video)( ?(link|url|file|clip|path|name)s?)?|media (link|url|file))$/,
  ],
  ['passage', /^(question |reading )?(passage|stimulus)( text)?$/],
  ['ignored', /^(question|q) ?(#|no\b|num|id|name|title|\d|points|marks|audio)/],
  [
    'ignored',
    /^(answer|option|choice) ?\w? (type|image|format|count|feedback)|^(incorrect|wrong).*(feedback|explanation)/,
  ],
  ['kind', /^(question )?(type|kind)$|^answer kind$/],
  ['form', /^(answer )?form$/],
  ['variables', /^variables?$/],
  ['explanation', /explanation|feedback|^(working|rationale)/],
  ['image', /^(question )?(image|picture)(?! ?(alt|desc))/],
  ['alt', /^((image|picture) ?(alt|desc)|alt\b)/],
  ['level', /^(question )?(level|difficulty)/],
  ['topic', /^(question )?(topic|category|subject)/],
  ['seconds', /^(question |answer )?(time(?! ?stamp)|seconds)/],
  ['question', /^(questions?|prompt|stem)\b(?! answers$)|^mcq$/],
  ['options', /^(answer )?(options|choices)$|^question answers$/],
  ['wrong', /^(wrong|incorrect|distractor)/],
  ['option', /^((answer|option|choice) ?(\d+|[a-h])\b|[a-h]$)/],
  ['answer', /^(correct|right|answers?\b|key$)/],
  ['solution', /^solution/],
  ['term', /^(term|word|front)s?$/],
  ['definition', /^(definition|meaning|back)s?$/],
] as const;

export type Role = (typeof ROLES)[number][0];

/** Of several headers with any other role, only the first counts. */
const REPEATED_ROLES: Role[] = ['answer', 'wrong', 'option', 'passage', 'sound'];

export interface Layout {
  /** In a quiz site's own layout, a right answer among choices is always given by its position. */
  name: 'kahoot' | 'blooket' | 'quizizz' | 'gimkit' | 'table' | 'terms';
  columns: Partial<Record<Role, number[]>>;
  /** The place among the rows of the header, or else of the first question. */
  start: number;
  hasHeader: boolean;
  width: number;
  isSpanish: boolean;
}

/** A Spanish header is read as the English one. */
const FROM_SPANISH: [RegExp, string][] = [
  [/^(preguntas?|enunciado)\b/, 'question'],
  [/^(respuesta )?(incorrecta|falsa)s?(?=\b|\d)/, 'wrong'],
  [/^(respuesta )?correctas?\b/, 'correct'],
  [/^respuestas?(?=\b|\d)/, 'answer'],
  [/^opciones$/, 'options'],
  [/^opci[oó]n(?=[a-h]?\b|\d)/, 'option'],
  [/^(explicaci[oó]n|retroalimentaci[oó]n)$/, 'explanation'],
  [/^(tema|categor[ií]a)$/, 'topic'],
  [/^(nivel|dificultad)$/, 'level'],
  [/^(tiempo|segundos)\b/, 'seconds'],
  [/^tipo( de pregunta)?$/, 'kind'],
  [/^forma$/, 'form'],
  [/^imagen$/, 'image'],
  [/^(sonido|vídeo)$/, 'sound'],
  [/^(lectura|pasaje)$/, 'passage'],
  [/^t[eé]rminos?$/, 'term'],
  [/^definici[oó]n(es)?$/, 'definition'],
];

const inEnglish = (header: string) =>
  FROM_SPANISH.reduce((text, [words, english]) => text.replace(words, english), header.normalize());

const HEADER_WITHIN_ROWS = 40;
const ROWS_STUDIED = 30;
const LONGEST_HEADER = 120;

export const tidyHeader = (cell: string) =>
  cell
    .slice(0, 2 * LONGEST_HEADER)
    .replace(/([a-z]{2})([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[\s_*]+/g, ' ')
    .replace(/[ :]*$/, '')
    .trim();

function roleOf(header: string): Role | undefined {
  if (header.length >= LONGEST_HEADER || /\?$|[{}]/.test(header)) return undefined;
  return ROLES.find(([, pattern]) => pattern.test(header))?.[0];
}

export const rolesNamedIn = (cells: string[]) => cells.map(tidyHeader).map(inEnglish).map(roleOf);

/** Lists the columns that have each role. */
export function columnsWith(roles: (Role | undefined)[]): Layout['columns'] {
  const columns: Layout['columns'] = {};
  for (const [column, role] of roles.entries()) if (role) (columns[role] ??= []).push(column);
  return columns;
}

function columnsOf(headers: string[]): Layout['columns'] {
  const columns = columnsWith(headers.map(roleOf));
  // Beside an answer, a solution is the working.
  if (columns.solution) columns[columns.answer ? 'explanation' : 'answer'] ??= columns.solution;
  for (const role of ['option', 'wrong'] as const) {
    columns[role]?.sort((a, b) => headers[a]!.localeCompare(headers[b]!, 'en', { numeric: true }));
  }
  for (const [role] of ROLES) if (!REPEATED_ROLES.includes(role)) columns[role]?.splice(1);
  return columns;
}

function nameOf(headers: string, { kind, option }: Layout['columns']): Layout['name'] {
  if (/choose at least one|max \d+ characters/.test(headers)) return 'kahoot';
  if (/only include answer|question #.*time limit/.test(headers)) return 'blooket';
  if (kind && option && /question text/.test(headers) && /option 1/.test(headers)) return 'quizizz';
  return /incorrect answer 1/.test(headers) ? 'gimkit' : 'table';
}

export function findLayout(rows: Row[]): Layout | undefined {
  for (const [start, { cells }] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const headers = cells.slice(0, TABLE_LIMITS.columns).map(tidyHeader);
    const columns = columnsOf(headers.map(inEnglish));
    const questionHeader = headers[columns.question?.[0] ?? -1] ?? '';
    const isSpanish = inEnglish(questionHeader) !== questionHeader.normalize();
    const place = { columns, start, hasHeader: true, width: cells.length, isSpanish };
    if (columns.question && (columns.answer || columns.option || columns.options)) {
      const body = rows.slice(start + 1, start + 1 + ROWS_STUDIED).map((row) => row.cells);
      // Such a table is shown to the teacher, or its choices would be lost without a word.
      if (unnamedChoices(rolesNamedIn(headers), body).length) return undefined;
      return { ...place, name: nameOf(headers.join(), columns) };
    }
    if (columns.term && columns.definition)
      return { ...place, name: 'terms', columns: { ...columns, question: undefined } };
  }
  return undefined;
}
