// The two fields that narrow a list of topics: words to search for, and the pupils' age.
import { css, html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { drawSelect, drawTextField, type SelectOption } from '../controls.js';
import { FILTER } from './wording.js';

export interface Filter {
  words: string;
  age?: number;
}

export const NO_FILTER: Filter = { words: '' };

const AGES = [9, 10, 11, 12, 13, 14, 15, 16];

interface FilterFields {
  t: Translator;
  filter: Filter;
  /** How many topics pass the filter. It is absent while that is not known. */
  count?: number;
  change(filter: Filter): void;
}

function describeResult({ t, filter, count }: FilterFields): string {
  if (count === undefined || (!filter.words.trim() && !filter.age)) return '';
  if (count) return t(FILTER.found, { count });
  return t(filter.age ? FILTER.nothingForAge : FILTER.nothing);
}

export function drawFilter(fields: FilterFields) {
  const { t, filter, change } = fields;
  const search = drawTextField({
    id: 'topic-search',
    ...t(FILTER.search),
    value: filter.words,
    change: (words) => change({ ...filter, words }),
  });
  const age = drawSelect({
    id: 'topic-age',
    label: t(FILTER.age),
    options: [['', t(FILTER.anyAge)], ...AGES.map((age): SelectOption => [`${age}`, `${age}`])],
    value: `${filter.age ?? ''}`,
    change: (age) => change({ ...filter, age: Number(age) || undefined }),
  });
  return html`<div class="topic-filter">
    ${search} ${age}
    <p id="topics-found" class="wide hint" role="status">${describeResult(fields)}</p>
  </div>`;
}

export const filterStyles = css`
  .topic-filter {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(6em, auto);
    gap: 0 0.5em;
  }
`;
