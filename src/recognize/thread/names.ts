// Names that the markup marks as someone's: by microdata, by a class, or by a link to a profile.
import { textOf, textsOf } from '../../snapshot/text.ts';
import type { Block, ElementNode, Snapshot, TextNode } from '../../snapshot/types.ts';
import { findDate } from '../date.ts';
import { isDateLike } from './dates.ts';
import { upFrom, wordsOf } from './markup.ts';
import { LETTER, LONGEST_BYLINE } from './measures.ts';
import type { Sign } from './types.ts';

const PROFILE_PATH =
  /(?:\/|^)(?:(?:u|users?|members?|people|profiles?|authors?|space)(?:[/?-]|\.php|\.aspx?)|[~@]\w)|(?:view|action=|\b)profile\b|[?&;](?:u(?:id)?=\d|user_?(?:id|name)?=|showuser=)/i;
const NAME_WORD =
  /(?:user|nick|display|screen|member|author|poster|sender) ?name|\b(?:author|nick|poster|commenter|sender|fn|creator|by|\w{0,2}user)(?: link)?,/;
const NOT_NAME_WORD = /avatar|\b(?:rank|badges?|flair|mention|(?:user|job) title|reputation|group|stats?|signature)\b/;
const LEAD_IN = /^(?:[-–—@]|(?:(?:posted|written|submitted|reply|post|comment) )?by\b|from:|作者[:：]?)\s*/i;
const TRAILER = /(?:\s+(?:says|said|wrote|writes|commented|replied|on)\b|\s*(?:[:：·•|»,]|说[:：道]|发表于)).*$/i;
const NOT_A_NAME =
  /^(?:#.*|\d+ ?[楼樓#F]|(?:post|reply|posts|joined|by|from|profile|view profile|follow|quote|share|op|re|posted|original poster|last (?:edited|post|reply)|advertisement|find|author|members?|楼主|作者|回复|关注))$|[!?。！？，]/i;
const LONGEST_NAME = 50;
const OTHER_CREDIT = /^edited\b.{6,30}$|(?:edit|last (?:post|reply)).{0,40}\bby\W*$|最后由\s*$|编辑[:：]\s*$/i;
/** Quick to test, and true of all that `NAME_WORD` can match. */
const NAME_HINT = /name|user|author|nick|poster|commenter|sender|creator|\b(?:fn|by)\b/i;

/** The name in a short text such as "Ada says:". Empty if there is none. */
export function nameIn(text: string): string {
  const line = text.trim().replace(LEAD_IN, '');
  const name = line.slice(0, findDate(line)?.at).replace(TRAILER, '').trim();
  return name.length > LONGEST_NAME || !LETTER.test(name) || NOT_A_NAME.test(name) || isDateLike(name) ? '' : name;
}

export function findNames(snapshot: Snapshot): Sign[] {
  const { elements, blocks } = snapshot;
  const names: Sign[] = [];
  for (let at = 0; at < elements.length; at++) {
    const element = elements[at] as ElementNode;
    if (element.textLength === 0 || element.textLength > 3 * LONGEST_BYLINE || !mayHoldName(element)) continue;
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
  if (itemprop || rel === 'author' || (classes && NAME_HINT.test(classes)) || (testId && NAME_HINT.test(testId)))
    return true;
  return href !== undefined && textLength <= LONGEST_NAME && PROFILE_PATH.test(href);
}

function nameAt(text: TextNode, block: Block, { blocks }: Snapshot): Sign | undefined {
  const { parent } = text;
  if (text.text.length > 2 * LONGEST_NAME) return undefined;
  let [link, isDeclared, named] = ['', false, 0];
  let node: ElementNode | TextNode = text;
  for (let at: ElementNode | undefined = parent, level = 0; at && level < 7; at = at.parent, level++) {
    if (at.textLength > 3 * LONGEST_BYLINE) break;
    const { href, itemprop, rel, class: classes } = at.attributes;
    const isSnug = at.textLength <= text.text.length + 6;
    if (isSnug && !at.isBlock) node = at;
    isDeclared ||= itemprop === 'author' || itemprop === 'creator' || rel === 'author';
    if (
      href &&
      at.textLength <= LONGEST_NAME &&
      PROFILE_PATH.test(href) &&
      !/(?:log|sign)[_-]?(?:in|up|out)|regist/i.test(href)
    )
      link = href;
    if (level > 3 || !(classes || itemprop || at.attributes['data-testid'])) continue;
    const words = wordsOf(at);
    if (isSnug && !named && NOT_NAME_WORD.test(words) && !/name/.test(words)) return undefined;
    if (NAME_WORD.test(words) || (isSnug && / name,/.test(words) && hasPerson(at)))
      named = Math.max(named, isSnug ? 3 : Number(at.textLength < LONGEST_BYLINE));
  }
  const isAmidText = block.text.length > LONGEST_BYLINE && !isDeclared && named < 3;
  if (!(link || isDeclared || named) || isAmidText) return undefined;
  const isNumeric = link && named === 3 && /^\d{3,}$/.test(text.text);
  const value = isNumeric ? text.text : nameIn(text.text);
  const isMention =
    textOf(upFrom(parent, 1).find(({ tag }) => tag === 'a') ?? parent).startsWith('@') &&
    (block.element.tag === 'p' || block.text.length > 100);
  if (!value || isMention) return undefined;
  const before = block.text.slice(0, Math.max(0, block.text.indexOf(value))) || labelBefore(block, blocks);
  const isOthers = OTHER_CREDIT.test(before.slice(-60));
  const strength = (named + (link ? 3 : 0) + (isDeclared ? 3 : 0)) / (isOthers ? 8 : 1);
  return { node, element: parent, block: block.index, value, strength, link };
}

/** A bare class `name` is a product's as often as a person's. */
function hasPerson(element: ElementNode): boolean {
  return upFrom(element, 4).some((at) => /author|user|comment|reply|message|post\b/.test(wordsOf(at)));
}

/** The text before a block, past a picture. */
function labelBefore({ index }: Block, blocks: readonly Block[]): string {
  return blocks[index - 1]?.text || (blocks[index - 2]?.text ?? '');
}
