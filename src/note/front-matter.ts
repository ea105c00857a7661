import { Document, isScalar, isSeq, type Node, parse, parseDocument, Scalar, visit, YAMLMap } from 'yaml';
import { escapeBody } from './escape-body.ts';
import { maskForBody, type OutputPart, Placeholders, PrintedValue } from './output.ts';
import { TemplateError } from './template-error.ts';
import { dataNode, hidePercent, quoted, valueNode, writeYaml } from './yaml.ts';

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const DATE_VARIABLE = /^(?:published|clipped)$|^(?:schema|meta)\b.*(?:date|time)/i;
/** The output of these filters is parsed back into data, because as text it would be quoted. */
const PARSER_BY_FILTER = new Map<string, (text: string) => unknown>([
  ['json', JSON.parse],
  ['jsonify', JSON.parse],
  ['yaml', parse],
]);

/**
 * Joins a template's output. Its front matter is parsed with placeholders where the values go, and they are
 * put in as data, so no value can change its structure.
 */
export function assembleNote(parts: OutputPart[]): string {
  const placeholders = new Placeholders();
  const outline = parts.map((part) => (typeof part === 'string' ? part : placeholders.add(part))).join('');
  const split = splitFrontMatter(outline.trimStart());
  const body = escapeBody(placeholders.fill(split?.body ?? outline, maskForBody));
  return split ? `---\n${fillYaml(split.yaml, placeholders)}---\n${body}` : body;
}

export interface Property {
  name: string;
  value: unknown;
  /** If set, a value that has the form of a date is written unquoted. */
  isDate?: boolean;
}

/** Joins the output of a template that lists its properties apart, so that all of `parts` is the body. */
export function assembleWithProperties(properties: Property[], parts: OutputPart[]): string {
  const document = new Document(new YAMLMap());
  for (const { name, value, isDate = false } of properties) document.set(name, valueNode(value, isDate, document));
  return `---\n${writeYaml(document)}---\n${escapeBody(parts.map(maskForBody).join(''))}`;
}

/** Gives nothing for a text that does not start with front matter. */
export function splitFrontMatter(text: string): { yaml: string; body: string } | undefined {
  const [head, yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  return head === undefined ? undefined : { yaml, body: text.slice(head.length) };
}

function fillYaml(yaml: string, placeholders: Placeholders): string {
  const document = parseDocument(yaml);
  const [error] = document.errors;
  if (error) {
    const line = yaml.trimEnd().split('\n').slice(0, error.linePos?.[0].line).at(-1) ?? '';
    const subject = placeholders.fill(line, ({ origin }) => `{{ ${origin.variable} }}`);
    throw new TemplateError('not-yaml', error.message.split(/:?\n/)[0], subject);
  }
  if (!document.contents) return '';

  const replacements = new Map<unknown, Node>();
  visit(document, {
    Scalar(key, node): void {
      const text = String(node.value);
      if (!placeholders.resolve(text).some((part) => part instanceof PrintedValue)) return;
      const printed = key === 'key' ? undefined : soleValue(node, placeholders);
      replacements.set(node, printed ? toNode(printed, document) : quoted(placeholders.fill(text, hidePercent)));
    },
  });
  visit(document, {
    Node(_key, node): Node | undefined {
      if (node.comment) node.comment = placeholders.fill(node.comment, oneLine);
      if (node.commentBefore) node.commentBefore = placeholders.fill(node.commentBefore, oneLine);
      if (isSeq(node)) {
        node.items = node.items.flatMap((item) => {
          const printed = soleValue(item, placeholders);
          return (printed && listItems(printed, node.flow)?.map((each) => dataNode(each, document))) ?? [item];
        });
      }
      return replacements.get(node);
    },
  });
  return writeYaml(document);
}

/** The value of an unquoted scalar that is one placeholder and nothing else. */
function soleValue(node: unknown, placeholders: Placeholders): PrintedValue | undefined {
  const [part, ...more] = isScalar(node) && node.type === Scalar.PLAIN ? placeholders.resolve(String(node.value)) : [];
  return part instanceof PrintedValue && more.length === 0 ? part : undefined;
}

function toNode(printed: PrintedValue, document: Document): Node {
  const { variable, lastFilter } = printed.origin;
  const parseOutput = PARSER_BY_FILTER.get(lastFilter);
  if (parseOutput) return dataNode(parseOutput(String(printed) || 'null'), document);
  return valueNode(printed.value, lastFilter === 'date' || DATE_VARIABLE.test(variable), document);
}

/** The items that a value adds to the list it stands in: `[{{ tags }}]` is a list of tags, not of lists. */
function listItems(printed: PrintedValue, inBrackets: boolean | undefined): unknown[] | undefined {
  if (Array.isArray(printed.value)) return printed.value;
  const text = String(printed);
  if (!text) return [];
  return inBrackets && printed.origin.lastFilter === 'join' ? text.split(/,\s*/) : undefined;
}

function oneLine(printed: PrintedValue): string {
  return String(printed)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('<%', '< %');
}
