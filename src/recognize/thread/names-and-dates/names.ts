// Finds the names that the markup identifies by microdata, by a class, or by a link to a profile.
import { SIGN_IN_ADDRESS } from '../../../lexicon/boilerplate.ts';
import { POST_ROLES } from '../../../lexicon/roles.ts';
import {
  AFTER_POSTER,
  BEFORE_OTHER_POSTER,
  BEFORE_POSTER,
  BESIDE_POSTER_NAME,
  NOT_A_POSTER,
  PERSON_NAME,
  POSTER_HINT_NAME,
  POSTER_NAME,
  PROFILE_ADDRESS,
} from '../../../lexicon/threads.ts';
import { textOf, textsOf } from '../../../snapshot/text.ts';
import { isInside, upFrom } from '../../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot, TextNode } from '../../../snapshot/types.ts';
import { findDate } from '../../date.ts';
import { rolesOf } from '../../roles.ts';
import { LETTER, MAX_BYLINE_LENGTH, markupWords } from '../markup.ts';
import type { NameOrDate } from '../types.ts';
import { isDateLike } from './dates.ts';

const MAX_NAME_LENGTH = 50;

/** The name in a short text such as "Ada says:". Empty if there is none. */
export function nameIn(text: string): string {
  const line = text.trim().replace(BEFORE_POSTER, '');
  const name = line.slice(0, findDate(line)?.at).replace(AFTER_POSTER, '').trim();
  return name.length > MAX_NAME_LENGTH || !LETTER.test(name) || NOT_A_POSTER.test(name) || isDateLike(name) ? '' : name;
}

export function findNames(snapshot: Snapshot): NameOrDate[] {
  const { elements, blocks } = snapshot;
  const names: NameOrDate[] = [];
  for (let at = 0; at < elements.length; at++) {
    const element = elements[at] as ElementNode;
    if (element.textLength === 0 || element.textLength > 3 * MAX_BYLINE_LENGTH || !mayHoldName(element)) continue;
    for (const text of textsOf(element)) {
      const name = text.block >= 0 && nameAt(text, blocks[text.block] as Block, snapshot);
      if (name) names.push(name);
    }
    at = element.end - 1;
  }
  return names;
}

function mayHoldName({ attributes, textLength }: ElementNode): boolean {
  const { class: classes, 'data-testid': testId, href, itemprop, rel } = attributes;
  if (itemprop || rel === 'author' || [classes, testId].some((name) => name && POSTER_HINT_NAME.test(name)))
    return true;
  return href !== undefined && textLength <= MAX_NAME_LENGTH && PROFILE_ADDRESS.test(href);
}

/** Reads a text as a name. A class, a profile link and microdata each add up to 3 to its strength. */
function nameAt(text: TextNode, block: Block, snapshot: Snapshot): NameOrDate | undefined {
  const { parent } = text;
  if (text.text.length > 2 * MAX_NAME_LENGTH) return undefined;
  let [link, isDeclared, classStrength] = ['', false, 0];
  let node: ElementNode | TextNode = text;
  for (let at: ElementNode | undefined = parent, level = 0; at && level < 7; at = at.parent, level++) {
    if (at.textLength > 3 * MAX_BYLINE_LENGTH) break;
    const { href, itemprop, rel, class: classes } = at.attributes;
    const isOnlyName = at.textLength <= text.text.length + 6;
    if (isOnlyName && !at.isBlock) node = at;
    isDeclared ||= itemprop === 'author' || itemprop === 'creator' || rel === 'author';
    if (href && at.textLength <= MAX_NAME_LENGTH && PROFILE_ADDRESS.test(href) && !SIGN_IN_ADDRESS.test(href))
      link = href;
    if (level > 3 || !(classes || itemprop || at.attributes['data-testid'])) continue;
    const words = markupWords(at);
    if (isOnlyName && !classStrength && BESIDE_POSTER_NAME.test(words) && !/name/.test(words)) return undefined;
    if (POSTER_NAME.test(words) || (isOnlyName && / name,/.test(words) && hasPerson(at, snapshot)))
      classStrength = Math.max(classStrength, isOnlyName ? 3 : Number(at.textLength < MAX_BYLINE_LENGTH));
  }
  const isAmidText = block.text.length > MAX_BYLINE_LENGTH && !isDeclared && classStrength < 3;
  if (!(link || isDeclared || classStrength) || isAmidText) return undefined;
  // Counts of posts and points link to the profile too, but are seldom as long as a phone number.
  const isNumeric = (classStrength === 3 ? /^\d{3,}$/ : /^\d{7,}$/).test(text.text) && isInside(parent, /^a$/, 1);
  const value = isNumeric ? text.text : nameIn(text.text);
  const isMention =
    textOf(upFrom(parent, 1).find(({ tag }) => tag === 'a') ?? parent).startsWith('@') &&
    (block.element.tag === 'p' || block.text.length > 100);
  if (!value || isMention) return undefined;
  const before = block.text.slice(0, Math.max(0, block.text.indexOf(value))) || labelBefore(block, snapshot.blocks);
  const isOtherPerson = BEFORE_OTHER_POSTER.test(before.slice(-60));
  const strength = (classStrength + (link ? 3 : 0) + (isDeclared ? 3 : 0)) / (isOtherPerson ? 8 : 1);
  return { node, element: parent, block: block.index, value, strength, link };
}

/** A bare class `name` is a product's as often as a person's. */
function hasPerson(element: ElementNode, snapshot: Snapshot): boolean {
  return upFrom(element, 4).some((at) => rolesOf(at, snapshot) & POST_ROLES || PERSON_NAME.test(markupWords(at)));
}

/** The text of the previous block, or of the one before that if the previous one is only a picture. */
function labelBefore({ index }: Block, blocks: readonly Block[]): string {
  return blocks[index - 1]?.text || (blocks[index - 2]?.text ?? '');
}
