// The wildcards of one of Moodle's calculated questions, as variables.
import type { Prose } from '../../engine/questions/prose.js';
import { KEYWORDS } from '../../engine/questions/variables/formula.js';
import { TEMPLATE_LIMITS } from '../../engine/questions/variables/limits.js';
import { checkChoiceCount } from '../skips.js';
import { childOf, childrenOf, textOf, type Node } from '../tree.js';
import { fromPhp, fromPhpNumber } from './php-formula.js';

/** Moodle's own form allows no more items than this. */
const MOST_ITEMS = 100;
const MOST_DECIMALS = 10;

/** It is `{=formula}`, which may hold wildcards, or else a wildcard. */
const IN_TEXT = /\{=((?:[^{}]|\{[^{}]*\}){1,2000})\}|\{([^{}]{1,100})\}/g;

const valueIn = (node: Node, name: string) => textOf(childOf(node, name));

function itemsOf(definition: Node): string[] {
  return childrenOf(childOf(definition, 'dataset_items'), 'dataset_item')
    .slice(0, MOST_ITEMS)
    .sort((a, b) => Number(valueIn(a, 'number')) - Number(valueIn(b, 'number')))
    .map((item) => fromPhpNumber(valueIn(item, 'value')));
}

/** Moodle would pick any value between the ends, and round it. */
function rangeOf(definition: Node): string {
  const places = Math.min(Math.abs(parseInt(valueIn(definition, 'decimals')) || 0), MOST_DECIMALS);
  const [from, to] = ['minimum', 'maximum'].map((end) =>
    Number(valueIn(definition, end)).toFixed(places),
  );
  return `${from}..${to}`;
}

export class Wildcards {
  private readonly definitions: Node[];
  /** The variables' names, by the wildcards', which may hold spaces and hyphens. */
  private readonly names = new Map<string, string>();

  constructor(question: Node) {
    this.definitions = childrenOf(childOf(question, 'dataset_definitions'), 'dataset_definition');
    checkChoiceCount(this.definitions.length);
    for (const wildcard of this.definitions.map((each) => valueIn(each, 'name'))) {
      let name = wildcard.replace(/[^\p{L}\d_]/gu, '_');
      const taken = [...this.names.values()];
      while (taken.includes(name) || [...KEYWORDS, 'where', 'donde'].includes(name.toLowerCase()))
        name += '_';
      this.names.set(wildcard, name);
    }
  }

  /**
   * Moodle asks only the sets of values that the teacher saved, which may have been picked to fit
   * together. So do these, and the ranges serve only where there are none.
   */
  get variables(): string {
    const names = this.definitions.map((each) => this.nameOf(valueIn(each, 'name')));
    const columns = this.definitions.map(itemsOf);
    const count = Math.min(...columns.map(({ length }) => length));
    if (!names.length || !count)
      return this.definitions.map((each, at) => `${names[at]} = ${rangeOf(each)}`).join('\n');
    let text = `${names.join(', ')} =`;
    for (let at = 0; at < count; at++) {
      const values = columns.map((items) => items[at]).join(', ');
      const longer = `${text}${at ? ',' : ''} ${names.length > 1 ? `(${values})` : values}`;
      if (at && longer.length > TEMPLATE_LIMITS.characters) break;
      text = longer;
    }
    return text;
  }

  formula(php: string): string {
    return fromPhp(php, (wildcard) => this.nameOf(wildcard));
  }

  /** `format` says how the value of a formula is to be written. Moodle writes no fractions. */
  inProse(parts: Prose, format = (formula: string) => `decimal(${formula})`): Prose {
    const inText = (text: string) =>
      text.replace(IN_TEXT, (all, php?: string, wildcard?: string) => {
        if (php) return `[[${format(this.formula(php))}]]`;
        return this.names.has(wildcard!) ? `[[${this.nameOf(wildcard!)}]]` : all;
      });
    return parts.map((part) => {
      if (typeof part === 'string') return inText(part);
      if ('tex' in part) return { ...part, tex: inText(part.tex) };
      return 'tag' in part ? { ...part, children: this.inProse(part.children, format) } : part;
    });
  }

  private nameOf(wildcard: string): string {
    return this.names.get(wildcard) ?? wildcard;
  }
}
