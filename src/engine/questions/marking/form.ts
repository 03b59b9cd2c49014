import type { Expression } from './parse.js';
import { print } from './print.js';

function terms(expression: Expression): Expression[] {
  if (expression.is === 'brackets') return terms(expression.of);
  const isSum = expression.is === 'operation' && ['+', '-'].includes(expression.sign);
  return isSum ? [...terms(expression.left), ...terms(expression.right)] : [expression];
}

function hidesSum(expression: Expression): boolean {
  if (terms(expression).length > 1) return true;
  if (expression.is === 'operation') return hidesSum(expression.left) || hidesSum(expression.right);
  return 'of' in expression && hidesSum(expression.of);
}

/**
 * Whether y is alone on one side, with at most one x term and one number, multiplied out, opposite.
 */
export function isGradientInterceptForm([left, right]: [Expression, Expression]): boolean {
  const [subject, rest] = print(left) === 'y' ? [left, right] : [right, left];
  const parts = terms(rest);
  const withX = parts.filter((part) => print(part).includes('x')).length;
  return (
    print(subject) === 'y' &&
    !print(rest).includes('y') &&
    withX <= 1 &&
    parts.length - withX <= 1 &&
    !parts.some(hidesSum)
  );
}
