import { Document, isMap, isScalar, isSeq, type Node, Pair, parse, parseDocument, Scalar, visit, YAMLMap } from 'yaml';
import { writeBody } from './body.ts';
import { Item, labelOf } from './page/item.ts';
import type { Piece, Printed } from './printed.ts';
import { TemplateError } from './template-error.ts';

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** Stands for a printed value while the YAML is parsed. To YAML its two private-use marks are letters. */
const SLOT = /\ue000(\d+)\ue001/g;
const DATE = /^\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?$/;
const DATE_VARIABLE = /^(?:published|clipped)$|^(?:schema|meta)\b.*(?:date|time)/i;
/** These filters write data as text, which would then be quoted. */
const READERS = new Map<string, (text: string) => unknown>([
  ['json', JSON.parse],
  ['jsonify', JSON.parse],
  ['yaml', parse],
]);
/** What JSON leaves as it is, but YAML 1.1 readers refuse or take for a line end. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
/** Stands for the `%` of a value's `<%` until it is written as an escape, since a template plug-in would run what follows. */
const GUARDED_SIGN = '\ue002';

/**
 * Joins a template's output. Its front matter is parsed with slots where the values go, and they are
 * put in as data, so no value can change its structure.
 */
export function assembleNote(pieces: Piece[]): string {
  const slots = new Slots(pieces);
  const parts = cutFrontMatter(slots.outline.trimStart());
  const body = writeBody(slots.fill(parts?.body ?? slots.outline, ({ inBody }) => inBody));
  return parts ? `---\n${fillYaml(parts.yaml, slots)}---\n${body}` : body;
}

export interface Property {
  name: string;
  value: unknown;
  /** Whether it is meant as a date, if it has that form. */
  isDate?: boolean;
}

/** For a template that keeps its front matter apart, so that all of `pieces` is the body. */
export function assembleUnder(properties: Property[], pieces: Piece[]): string {
  const document = new Document(new YAMLMap());
  for (const { name, value, isDate = false } of properties) document.set(name, valueNode(value, isDate, document));
  const body = pieces.map((piece) => (typeof piece === 'string' ? piece : piece.inBody)).join('');
  return `---\n${writeYaml(document)}---\n${writeBody(body)}`;
}

/** The note with these among the `tags` of its front matter, which it gets if it has none that can be read. */
export function withTags(note: string, tags: string[]): string {
  if (tags.length === 0) return note;
  const parts = cutFrontMatter(note);
  const parsed = parts && parseDocument(parts.yaml);
  const isSound = parsed?.errors.length === 0 && (parsed.contents === null || isMap(parsed.contents));
  const document = isSound ? parsed : new Document();
  const own = [document.toJS()?.tags ?? []].flat().flatMap((each) => String(each).split(/,\s*/));
  const added = tags.filter((tag) => !own.includes(tag));
  if (added.length === 0) return note;
  document.set('tags', dataNode([...own.filter(Boolean), ...added], document));
  return `---\n${writeYaml(document)}---\n${isSound ? parts?.body : `\n${note}`}`;
}

/** Gives nothing for a text that does not start with front matter. */
export function cutFrontMatter(text: string): { yaml: string; body: string } | undefined {
  const [head, yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  return head === undefined ? undefined : { yaml, body: text.slice(head.length) };
}

class Slots {
  readonly outline: string;
  readonly #values: Printed[] = [];

  constructor(pieces: Piece[]) {
    this.outline = pieces
      .map((piece) => (typeof piece === 'string' ? piece : `\ue000${this.#values.push(piece) - 1}\ue001`))
      .join('');
  }

  fill(text: string, write: (printed: Printed) => string): string {
    return text.replace(SLOT, (slot: string, index: string) => {
      const printed = this.#values[Number(index)];
      return printed ? write(printed) : slot;
    });
  }

  /** The value of an unquoted scalar that is one slot and nothing else. */
  soleValue(node: unknown): Printed | undefined {
    if (!isScalar(node) || node.type !== Scalar.PLAIN) return undefined;
    return this.#values[Number(/^\ue000(\d+)\ue001$/.exec(String(node.value))?.[1])];
  }
}

function fillYaml(yaml: string, slots: Slots): string {
  const document = parseDocument(yaml);
  const [error] = document.errors;
  if (error) {
    const line = yaml.trimEnd().split('\n').slice(0, error.linePos?.[0].line).at(-1) ?? '';
    throw new TemplateError(
      'not-yaml',
      error.message.split(/:?\n/)[0],
      slots.fill(line, ({ variable }) => `{{ ${variable} }}`),
    );
  }
  if (!document.contents) return '';

  const replacements = new Map<unknown, Node>();
  visit(document, {
    Scalar(key, node): void {
      if (typeof node.value !== 'string' || node.value.search(SLOT) < 0) return;
      const printed = key === 'key' ? undefined : slots.soleValue(node);
      replacements.set(node, printed ? toNode(printed, document) : quoted(slots.fill(node.value, guarded)));
    },
  });
  visit(document, {
    Node(_key, node): Node | undefined {
      if (node.comment) node.comment = slots.fill(node.comment, oneLine);
      if (node.commentBefore) node.commentBefore = slots.fill(node.commentBefore, oneLine);
      if (isSeq(node)) {
        node.items = node.items.flatMap((item) => {
          const printed = slots.soleValue(item);
          return (printed && listItems(printed, node.flow)?.map((each) => dataNode(each, document))) ?? [item];
        });
      }
      return replacements.get(node);
    },
  });
  return writeYaml(document);
}

function writeYaml(document: Document): string {
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true, nullStr: '', flowCollectionPadding: false })
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll(`<${GUARDED_SIGN}`, '<\\u0025');
}

function toNode(printed: Printed, document: Document): Node {
  const { value, variable, lastFilter } = printed;
  const readBack = READERS.get(lastFilter);
  if (readBack) return dataNode(readBack(String(printed) || 'null'), document);
  return valueNode(value, lastFilter === 'date' || DATE_VARIABLE.test(variable), document);
}

function valueNode(value: unknown, isDate: boolean, document: Document): Node {
  // Note apps take only an unquoted date for a date. A title that looks like one stays text.
  if (isDate && typeof value === 'string' && DATE.test(value)) return new Scalar(value);
  return dataNode(value === '' ? null : value, document);
}

function dataNode(data: unknown, document: Document): Node {
  const value = (data instanceof Item ? labelOf(data) : undefined) ?? data ?? null;
  if (typeof value === 'string') return quoted(guarded(value));
  if (Array.isArray(value)) return document.createNode(value.map((item) => dataNode(item, document)));
  if (typeof value !== 'object' || value === null) return new Scalar(value);
  const map = new YAMLMap();
  for (const [key, inner] of Object.entries(value))
    map.items.push(new Pair(dataNode(key, document), dataNode(inner, document)));
  return map;
}

/** The items that a value adds to the list it stands in: `[{{ tags }}]` is a list of tags, not of lists. */
function listItems(printed: Printed, inBrackets: boolean | undefined): unknown[] | undefined {
  if (Array.isArray(printed.value)) return printed.value;
  const text = String(printed);
  if (!text) return [];
  return inBrackets && printed.lastFilter === 'join' ? text.split(/,\s*/) : undefined;
}

/** Always quoted, since YAML readers disagree on what `no`, `1_000` and `12:30` are. */
function quoted(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE });
}

function guarded(value: Printed | string): string {
  return String(value).replaceAll('<%', `<${GUARDED_SIGN}`);
}

function oneLine(printed: Printed): string {
  return String(printed)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('<%', '< %');
}
