import { templateKey } from '../lexicon/classes.ts';
import { nameStems, ROLES_BY_STEM } from '../lexicon/roles.ts';
import { hash } from '../shared/hash.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { type ElementNode, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';

/** A tag, or the value of an attribute that says what an element is. */
export interface Name {
  stems: string[];
  /** The roles that the name settles, and those that it settles or hints at. */
  roles: number;
  hints: number;
  /** A hash that is the same for the names that one template stamps out. */
  template: number;
}

/** Pages repeat their names, so each is read once. */
const namesOnPage = oncePerSnapshot(() => new Map<string, Name>());

/** One box whose id repeats its heading may be the site's "Comments". With several, a program has made the ids. */
const sectionsWithTopics = oncePerSnapshot(({ blocks }) => {
  const byKind = new Map<string, ElementNode[]>();
  for (const { element, index, text } of blocks) {
    const box = element.parent;
    const id = HEADING_TAGS.has(element.tag) && box?.firstBlock === index && box.attributes.id;
    if (!id || !letters(id) || !letters(text).endsWith(letters(id))) continue;
    const kind = `${box.tag} ${templateKey(box.attributes.class ?? '')}`;
    if (!byKind.get(kind)?.push(box)) byKind.set(kind, [box]);
  }
  return new Set([...byKind.values()].filter(({ length }) => length > 1).flat());
});

function letters(text: string): string {
  return text.toLowerCase().replace(/[^a-z]+/g, '');
}

/** An element's tag comes first among its names, and then its classes if it has any. */
export function namesOf(element: ElementNode, snapshot: Snapshot): Name[] {
  const { tag, attributes } = element;
  const known = namesOnPage(snapshot);
  const { class: classes, id, role, itemprop, 'data-testid': testId } = attributes;
  const names: Name[] = [];
  // The id of a heading or a section repeats the heading's text, which says nothing of its role.
  const isTopic = id && (HEADING_TAGS.has(tag) || sectionsWithTopics(snapshot).has(element));
  for (const text of [tag, classes, isTopic ? '' : id, role, itemprop, testId])
    if (text) names.push(known.get(text) ?? readName(text, known));
  return names;
}

function readName(text: string, known: Map<string, Name>): Name {
  const name = { stems: nameStems(text), roles: 0, hints: 0, template: hash(templateKey(text)) };
  for (const stem of name.stems) {
    const found = ROLES_BY_STEM.get(stem);
    name.roles |= found?.roles ?? 0;
    name.hints |= found?.hints ?? 0;
  }
  known.set(text, name);
  return name;
}

/** The roles that an element's markup settles. */
export function rolesOf(element: ElementNode, snapshot: Snapshot): number {
  return namesOf(element, snapshot).reduce((bits, { roles }) => bits | roles, 0);
}

/** The roles that an element's markup settles or hints at. */
export function hintsOf(element: ElementNode, snapshot: Snapshot): number {
  return namesOf(element, snapshot).reduce((bits, { hints }) => bits | hints, 0);
}
