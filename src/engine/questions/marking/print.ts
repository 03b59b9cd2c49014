import type { Expression } from './parse.js';

const SPACED = { '+': ' + ', '-': ' - ', '*': ' × ' };

const isSingle = (expression: Expression) =>
  expression.is === 'letter' ||
  expression.is === 'brackets' ||
  (expression.is === 'number' && !expression.text.includes('/'));

const asOne = (expression: Expression) =>
  isSingle(expression) ? print(expression) : `(${print(expression)})`;

/** Writes an expression with brackets wherever its reading could be doubted. */
export function print(expression: Expression): string {
  switch (expression.is) {
    case 'number':
      return expression.text;
    case 'letter':
      return expression.letter;
    case 'minus':
      return `-${print(expression.of)}`;
    case 'brackets':
      return `(${print(expression.of)})`;
    case 'root':
      return `√${asOne(expression.of)}`;
    case 'modulus':
      return `|${print(expression.of)}|`;
  }
  const { sign, left, right } = expression;
  if (sign === '/' && left.is === 'minus') return `-${print({ ...expression, left: left.of })}`;
  if (sign === '/' || sign === '^') return `${asOne(left)}${sign}${asOne(right)}`;
  if (sign !== '') return `${print(left)}${SPACED[sign]}${print(right)}`;
  const factor = print(left);
  const isQuotient = left.is === 'operation' && left.sign === '/';
  return `${isQuotient ? factor.replace(/^(-*)(.*)$/, '$1($2)') : factor}${print(right)}`;
}
