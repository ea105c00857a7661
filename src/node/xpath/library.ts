// The xpath package exports its syntax tree and its values without types. These are the parts that Pith uses.
import xpath from 'xpath';
import type { LightAttribute, LightChild, LightParent } from '../dom.ts';

export type XPathNode = LightParent | LightChild | LightAttribute;

export interface Context {
  contextNode: XPathNode;
  contextPosition: number;
  contextSize: number;
  clone(): Context;
}

export interface Value {
  booleanValue(): boolean;
  numberValue(): number;
  /** Throws if the value is not a set of nodes. */
  nodeset(): LibraryNodeSet;
}

export interface LibraryNodeSet extends Value {
  size: number;
  toUnsortedArray(): XPathNode[];
}

/** A node of the syntax tree. An operation has operands, a call has arguments, and a path has the last three fields. */
export interface Expression {
  evaluate(context: Context): Value;
  lhs?: Expression;
  rhs?: Expression;
  functionName?: string;
  arguments?: Expression[];
  filter?: Expression;
  filterPredicates?: Expression[];
  locationPath?: { absolute: boolean; steps: Step[] };
}

export interface Step {
  axis: number;
  nodeTest: { matches(node: XPathNode, context: Context): boolean };
  predicates: Expression[];
}

type Arithmetic = 'Plus' | 'Minus' | 'Multiply' | 'Div' | 'Mod' | 'UnaryMinus';
type Comparison = 'Equals' | `${'Less' | 'Greater'}Than${'' | 'OrEqual'}`;
type Kind = 'PathExpr' | 'XNumber' | `${Arithmetic | Comparison | 'Bar'}Operation`;

interface Library extends Record<Kind, new () => object> {
  parse(source: string): {
    expression: { expression: Expression };
    select(options: { node: XPathNode; isHtml: boolean }): XPathNode[];
  };
  Step: { STEPNAMES: Record<number, string>; DESCENDANT: number };
  NodeTest: { nodeTest: Step['nodeTest'] };
  XNodeSet: new () => LibraryNodeSet;
}

export const library = xpath as unknown as Library;

export function isKind(expression: Expression, kind: Kind): boolean {
  return expression instanceof library[kind];
}
