// Connects LiquidJS's filters and tags to the taint tracker, which `../taint.ts` explains.
import {
  CaptureTag,
  type Context,
  CycleTag,
  EchoTag,
  type Emitter,
  type Liquid,
  Output,
  type Template,
  Tokenizer,
  TokenKind,
  toValue,
  toValueSync,
  Value,
} from 'liquidjs';
import { asText, type OutputPart, PrintedValue } from '../output.ts';
import { mask, type TaintTracker, unmask } from '../taint.ts';

/** LiquidJS renders with generators, and `yield` evaluates a nested one. */
type Rendering<Result = void> = Generator<unknown, Result, unknown>;

const STRING_LITERAL = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
/** These filters search for their first argument, and put none of it in the result. */
const SEARCH_FILTER = /^(?:split|(?:remove|replace)(?:_first|_last)?)$/;
/** These filters turn the page's characters into entities or line breaks, which are trusted. */
const HTML_FILTER = /^(?:escape|escape_once|xml_escape|newline_to_br)$/;
const ENTITY_OR_BREAK = /(&#?\w+;|<br \/>\n)/;

/** Makes each filter that is registered so far propagate taint. */
export function trackFilters(liquid: Liquid, tracker: TaintTracker): void {
  for (const [name, options] of Object.entries(liquid.filters)) {
    const handler = typeof options === 'function' ? options : options.handler;
    liquid.registerFilter(name, function (...inputs: unknown[]): unknown {
      const run = ([value, ...args]: unknown[]): unknown => toValueSync(handler.call(this, value, ...args));
      const result = run(inputs);
      // Decoding makes syntax characters out of letters, which carry no taint.
      if (name === 'base64_decode') return tracker.taint(result);
      return tracker.propagate(result, inputs, (maskedInputs) => {
        if (HTML_FILTER.test(name)) return maskAroundHtml(String(result));
        return run(SEARCH_FILTER.test(name) ? unmaskMatches(name, maskedInputs, asText(inputs[1])) : maskedInputs);
      });
    });
  }
}

/** Unmasks each match of `search` in a search filter's inputs, so that the filter finds it and takes it out. */
function unmaskMatches(name: string, [value, , ...rest]: unknown[], search: string): unknown[] {
  const masked = typeof value === 'string' ? value : [value].flat().join('');
  if (!search) return [masked, search, ...rest];
  const text = unmask(masked);
  if (/_(?:first|last)$/.test(name)) {
    const at = name.endsWith('first') ? text.indexOf(search) : text.lastIndexOf(search);
    return [at < 0 ? masked : masked.slice(0, at) + search + masked.slice(at + search.length), search, ...rest];
  }
  let end = -search.length;
  const between = text.split(search).map(({ length }) => {
    end += search.length + length;
    return masked.slice(end - length, end);
  });
  return [between.join(search), search, ...rest];
}

function maskAroundHtml(text: string): string {
  return text
    .split(ENTITY_OR_BREAK)
    .map((part, index) => (index % 2 === 1 ? part : mask(part)))
    .join('');
}

/** Trusts the string literals in the tags and adds them to `literals`, and makes each tag that prints write a `PrintedValue`. */
export function trackTags(templates: Template[], liquid: Liquid, tracker: TaintTracker, literals: Set<string>): void {
  for (const template of templates) {
    if (template.token.kind === TokenKind.HTML) continue;
    if (template.children) trackTags(toValueSync(template.children(false, true)), liquid, tracker, literals);
    for (const [literal] of template.token.getText().matchAll(STRING_LITERAL))
      literals.add(tracker.trust(new Tokenizer(literal).readQuoted()?.content ?? ''));
    if (template instanceof Output || template instanceof EchoTag) trackOutput(template, tracker);
    if (template instanceof CycleTag) trackCycle(template, tracker);
    if (template instanceof CaptureTag) trackCapture(template, liquid, tracker);
  }
}

function trackOutput(template: Output | EchoTag, tracker: TaintTracker): void {
  const [expression] = template.arguments();
  if (!(expression instanceof Value)) return;
  const variable = expression.initial.postfix[0]?.getText() ?? '';
  const lastFilter = expression.filters.at(-1)?.name ?? '';
  template.render = function* (context: Context, emitter: Emitter): Rendering {
    const value = toValue(yield expression.value(context, false));
    const masked = lastFilter === 'raw' ? value : tracker.maskedCopy(value);
    emitter.write(new PrintedValue(value, masked, { variable, lastFilter }));
  };
}

function trackCycle(template: Template, tracker: TaintTracker): void {
  const next = template.render.bind(template);
  template.render = function* (context: Context, emitter: Emitter): Rendering {
    const value = yield next(context, emitter);
    emitter.write(new PrintedValue(value, tracker.maskedCopy(value)));
  };
}

function trackCapture(template: CaptureTag, liquid: Liquid, tracker: TaintTracker): void {
  template.render = function* (context: Context): Rendering {
    const parts = (yield renderParts(template.templates, liquid, context)) as OutputPart[];
    const text = parts.join('');
    tracker.record(text, parts.map((part) => (typeof part === 'string' ? part : part.masked)).join(''));
    Object.assign(context.bottom(), { [template.variable]: text });
  };
}

export function* renderParts(templates: Template[], liquid: Liquid, context: Context): Rendering<OutputPart[]> {
  const parts: OutputPart[] = [];
  const emitter: Emitter = {
    buffer: '',
    write(written: unknown): void {
      const part = written instanceof PrintedValue ? written : String(written);
      context.memoryLimit.use(part.toString().length);
      parts.push(part);
    },
  };
  yield liquid.renderer.renderTemplates(templates, context, emitter);
  return parts;
}
