// These functions tell from a predicate's syntax whether it counts positions, and which ones it keeps.
import { type Expression, isKind } from './library.ts';

const ARITHMETIC = ['Plus', 'Minus', 'Multiply', 'Div', 'Mod', 'UnaryMinus'] as const;
const NUMBER_FUNCTION = /^(?:last|position|count|string-length|number|sum|floor|ceiling|round)$/;
const POSITION_FUNCTION = /^(?:last|position)$/;

/** The first and the last position that a comparison with `bound` keeps. */
type Limits = (bound: number) => [first: number, last: number];

const LIMITS = {
  Equals: (bound) => [Math.ceil(bound), Math.floor(bound)],
  LessThan: (bound) => [1, Math.ceil(bound) - 1],
  LessThanOrEqual: (bound) => [1, Math.floor(bound)],
  GreaterThan: (bound) => [Math.floor(bound) + 1, Number.POSITIVE_INFINITY],
  GreaterThanOrEqual: (bound) => [Math.ceil(bound), Number.POSITIVE_INFINITY],
} satisfies Record<string, Limits>;

/** The parser wraps each number, call and pair of parentheses in a path with no steps. */
export function unwrapped(expression: Expression): Expression {
  const { filter, filterPredicates, locationPath } = expression;
  return filter && !filterPredicates?.length && !locationPath ? unwrapped(filter) : expression;
}

export function isNumber(expression: Expression): boolean {
  const inner = unwrapped(expression);
  return isKind(inner, 'XNumber') || isArithmetic(inner) || NUMBER_FUNCTION.test(inner.functionName ?? '');
}

/** Whether the predicate's answer for a node depends on the other nodes of the step. */
export function isPositional(predicate: Expression): boolean {
  return isNumber(predicate) || readsPosition(predicate);
}

/** Recognizes a predicate that keeps a range of positions, such as `[1]`, `[last() - 1]` or `[position() < 3]`. */
export function rangeOf(predicate: Expression): { bound: Expression; limits: Limits } | undefined {
  if (isSameForAll(predicate)) return { bound: predicate, limits: LIMITS.Equals };
  const inner = unwrapped(predicate);
  const { lhs, rhs } = inner;
  const left = lhs && unwrapped(lhs);
  if (left?.functionName !== 'position' || left.arguments?.length || !rhs || !isSameForAll(rhs)) return undefined;
  const name = (Object.keys(LIMITS) as (keyof typeof LIMITS)[]).find((each) => isKind(inner, `${each}Operation`));
  return name && { bound: rhs, limits: LIMITS[name] };
}

function isArithmetic(expression: Expression): boolean {
  return ARITHMETIC.some((name) => isKind(expression, `${name}Operation`));
}

/** A path's own predicates count other positions, so they are not among its operands. */
function operandsOf({ lhs, rhs, filter, arguments: rest = [] }: Expression): Expression[] {
  return [lhs, rhs, filter, ...rest].filter((operand) => operand !== undefined);
}

function readsPosition(expression: Expression): boolean {
  return POSITION_FUNCTION.test(expression.functionName ?? '') || operandsOf(expression).some(readsPosition);
}

/** Whether the expression is arithmetic on numbers and `last()`. */
function isSameForAll(expression: Expression): boolean {
  const inner = unwrapped(expression);
  if (isArithmetic(inner)) return operandsOf(inner).every(isSameForAll);
  return isKind(inner, 'XNumber') || inner.functionName === 'last';
}
