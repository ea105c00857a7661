// The xpath package parses an expression and supplies the operators and functions. Its paths and unions take quadratic
// time or more, so those nodes of the syntax tree are exchanged for the ones made here.
import { Axes } from './axes.ts';
import { type Context, type Expression, isKind, library, type Step, type Value, type XPathNode } from './library.ts';
import { NodeSet } from './node-set.ts';
import type { DocumentOrder } from './order.ts';
import { isNumber, isPositional, rangeOf, unwrapped } from './predicates.ts';

const REVERSE_AXIS = /^(?:ancestor|preceding)/;

/** A step or a predicate, which turns one set of nodes into the next. */
type Stage = (nodes: NodeSet, context: Context) => NodeSet;

/** Returns the nodes in document order. Throws if the expression is not valid, or gives something other than nodes. */
export function selectByXPath(source: string, node: XPathNode, order: DocumentOrder): XPathNode[] {
  const parsed = library.parse(source);
  parsed.expression.expression = new Compiler(order).compile(parsed.expression.expression);
  return parsed.select({ node, isHtml: true });
}

class Compiler {
  readonly #order: DocumentOrder;

  constructor(order: DocumentOrder) {
    this.#order = order;
  }

  /** Changes the operands in place, so anything else that reads their syntax must do so first. */
  compile(wrapped: Expression): Expression {
    const expression = unwrapped(wrapped);
    if (isKind(expression, 'PathExpr')) return this.#path(expression);
    expression.lhs &&= this.compile(expression.lhs);
    expression.rhs &&= this.compile(expression.rhs);
    expression.arguments &&= expression.arguments.map((argument) => this.compile(argument));
    if (isKind(expression, 'BarOperation')) return this.#union([expression.lhs, expression.rhs] as Expression[]);
    return expression.functionName === 'id' ? this.#union([expression]) : expression;
  }

  /** Also sorts the library's own sets, which `id()` returns. */
  #union(operands: Expression[]): Expression {
    const slicesOf = (value: Value) => NodeSet.of(value.nodeset().toUnsortedArray()).slices;
    return {
      evaluate: (context) =>
        NodeSet.union(
          operands.flatMap((operand) => slicesOf(operand.evaluate(context))),
          this.#order,
        ),
    };
  }

  #path({ filter, filterPredicates = [], locationPath }: Expression): Expression {
    const start = filter && this.compile(filter);
    const stages = [
      ...filterPredicates.map((predicate) => this.#predicate(predicate, false)),
      ...withShortDescents(locationPath?.steps ?? []).map((step) => this.#step(step)),
    ];
    if (start) return { evaluate: (context) => through(stages, start.evaluate(context).nodeset() as NodeSet, context) };
    if (!locationPath?.absolute)
      return { evaluate: (context) => through(stages, NodeSet.of([context.contextNode]), context) };
    // Inside a predicate, an absolute path gives the same nodes each time.
    let found: NodeSet | undefined;
    return { evaluate: (context) => (found ??= through(stages, NodeSet.of([this.#order.root]), context)) };
  }

  #step({ axis, nodeTest, predicates }: Step): Stage {
    const name = library.Step.STEPNAMES[axis];
    const firstPositional = predicates.findIndex(isPositional);
    const split = firstPositional < 0 ? predicates.length : firstPositional;
    const tests = predicates.slice(0, split).map((predicate) => this.compile(predicate));
    const stages = predicates
      .slice(split)
      .map((predicate) => this.#predicate(predicate, REVERSE_AXIS.test(name ?? '')));
    let axes: Axes | undefined;
    return (starts, context) => {
      axes ??= new Axes(
        this.#order,
        (node) =>
          nodeTest.matches(node, context) && tests.every((test) => test.evaluate(at(context, node)).booleanValue()),
      );
      const sets = starts.toArray().map((node) => through(stages, (axes as Axes).along(name, node), context));
      if (sets.length === 1) return sets[0] as NodeSet;
      return NodeSet.union(
        sets.flatMap(({ slices }) => slices),
        this.#order,
      );
    };
  }

  /** A reverse axis counts positions from the end. */
  #predicate(predicate: Expression, isReverse: boolean): Stage {
    const range = rangeOf(predicate);
    if (range) {
      const bound = this.compile(range.bound);
      return (nodes, context) => {
        const { size } = nodes;
        const [first, last] = range.limits(bound.evaluate(at(context, context.contextNode, 1, size)).numberValue());
        return isReverse ? nodes.between(size - last, size - first + 1) : nodes.between(first - 1, last);
      };
    }
    const isPosition = isNumber(predicate);
    const test = this.compile(predicate);
    return (nodes, context) =>
      NodeSet.of(
        nodes.toArray().filter((node, index) => {
          const position = isReverse ? nodes.size - index : index + 1;
          const value = test.evaluate(at(context, node, position, nodes.size));
          return isPosition ? value.numberValue() === position : value.booleanValue();
        }),
      );
  }
}

function through(stages: Stage[], start: NodeSet, context: Context): NodeSet {
  return stages.reduce((nodes, stage) => stage(nodes, context), start);
}

function at(outer: Context, contextNode: XPathNode, contextPosition = 1, contextSize = 1): Context {
  return Object.assign(outer.clone(), { contextNode, contextPosition, contextSize });
}

/** `//p` is parsed as the `p` children of every node. Unless positions are counted, those are just the descendants. */
function withShortDescents(steps: Step[]): Step[] {
  const short: Step[] = [];
  for (const step of steps) {
    const before = short.at(-1);
    const isDescent =
      before?.nodeTest === library.NodeTest.nodeTest &&
      before.predicates.length === 0 &&
      library.Step.STEPNAMES[before.axis] === 'descendant-or-self' &&
      library.Step.STEPNAMES[step.axis] === 'child' &&
      !step.predicates.some(isPositional);
    if (isDescent) short.splice(-1, 1, { ...step, axis: library.Step.DESCENDANT });
    else short.push(step);
  }
  return short;
}
