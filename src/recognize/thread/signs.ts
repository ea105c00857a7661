// The two signs of a post: someone's name, and a date.
import { oncePerSnapshot } from '../../snapshot/memo.ts';
import { textOf } from '../../snapshot/text.ts';
import { type Block, type ElementNode, isText, type Snapshot, type TextNode } from '../../snapshot/types.ts';
import { findDate, readStamp } from '../date.ts';
import { isQuotation, propertyOf, upFrom, wordsOf } from './markup.ts';

export interface Sign {
  /** The node that shows it and nothing else. A date may be declared and not shown. */
  node: ElementNode | TextNode | undefined;
  /** The node, or the element around it. */
  element: ElementNode;
  block: number;
  value: string;
  /** How much speaks for its being that of the post. */
  strength: number;
  /** The address of the profile that a name links to. */
  link?: string;
}

const PROFILE_PATH =
  /(?:\/|^)(?:(?:u|users?|members?|people|profiles?|authors?|space)(?:[/?-]|\.php|\.aspx?)|[~@]\w)|(?:view|action=|\b)profile\b|[?&;](?:u(?:id)?=\d|user_?(?:id|name)?=|showuser=)/i;
const NAME_WORD =
  /(?:user|nick|display|screen|member|author|poster|sender) ?name|\b(?:author|nick|poster|commenter|sender|fn|creator|by|\w{0,2}user)(?: link)?,/;
const NOT_NAME_WORD = /avatar|\b(?:rank|badges?|flair|mention|(?:user|job) title|reputation|group|stats?|signature)\b/;
const LEAD_IN = /^(?:[-–—@]|(?:(?:posted|written|submitted|reply|post|comment) )?by\b|from:|作者[:：]?)\s*/i;
const TRAILER = /(?:\s+(?:says|said|wrote|writes|commented|replied|on)\b|\s*(?:[:：·•|»,]|说[:：道]|发表于)).*$/i;
const NOT_A_NAME =
  /^(?:[^\p{L}]*|#.*|\d+ ?[楼樓#F]|(?:post|reply|posts|joined|by|from|profile|view profile|follow|quote|share|op|re|posted|original poster|last edited|advertisement|find|author|members?|楼主|作者|回复|关注))$|[!?。！？，]/iu;
const LONGEST_NAME = 50;
/** A name or a date in a longer block is part of a sentence, unless the markup says otherwise. */
const LONGEST_BYLINE = 140;

const RELATIVE =
  /\b(?:\d+|an?|one) ?[a-z]{1,7}\.? ago\b|^\d+ ?(?:[smhdwy]|mo|min|hr|yr)s?$|\b(?:yesterday|today|just now)\b|\b(?:vor|hace|il y a) \d|(?:秒|分钟|小时|天|周|月|年)前|[昨今前]天|刚刚/i;
/** Dates that name no one day: the order of day and month is open, or the year is missing. */
const VAGUE =
  /\b\d\d?([./-])\d\d?\1\d\d(?:\d\d)?\b|\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}\.? (?:\d{4}|'\d\d|\d\d?(?:,? '\d\d)?)\b|\d\d?月\d\d?日|\b\d\d-\d\d(?= \d\d:)/i;
const OTHER_DATE = /join|regist|member since|last (?:seen|active|visit|reply)|注册|最后登录/i;
const EDIT = /edit|updated|modified|编辑|修改/i;
const EDITED_BY = /^edited\b.{6,30}$|edit.{0,40}\bby\W*$|最后由\s*$|编辑[:：]\s*$/i;
export const CLOCK = /\d:\d\d/;

/** The name in a short text such as "Ada says:". Empty if there is none. */
export function nameIn(text: string): string {
  const line = text.trim().replace(LEAD_IN, '');
  const name = line.slice(0, findDate(line)?.at).replace(TRAILER, '').trim();
  return name.length > LONGEST_NAME || NOT_A_NAME.test(name) || isDateLike(name) ? '' : name;
}

/** The day that the element's markup gives, if its words will be wrong by tomorrow. */
export function dayBehind(element: ElementNode): string {
  const { datetime, title } = element.attributes;
  const isRelative = (datetime ?? title) && element.textLength < 30 && RELATIVE.test(textOf(element));
  return isRelative ? readStamp(datetime ?? title).slice(0, 10) : '';
}

function isDateLike(text: string): boolean {
  return RELATIVE.test(text) || VAGUE.test(text);
}

/** By element: the names and the dates that stand directly in it. Those in code and quotations are left out. */
export const findSigns = oncePerSnapshot((snapshot) => {
  const names = new Map<ElementNode, Sign>();
  const dates = new Map<ElementNode, Sign>();
  for (const block of snapshot.blocks) {
    for (const text of block.texts) {
      if (text.text.length > LONGEST_BYLINE || text.text === ' ') continue;
      add(names, nameAt(text, block, snapshot));
      if (block.text.length <= LONGEST_BYLINE) add(dates, writtenDate(text, block, snapshot));
    }
  }
  for (const element of snapshot.elements) add(dates, markedDate(element, snapshot));
  return { names, dates };
});

function add(signs: Map<ElementNode, Sign>, sign: Sign | undefined): void {
  if (!sign || sign.strength <= (signs.get(sign.element)?.strength ?? 0)) return;
  if (!upFrom(sign.element, 5).some((element) => element.tag === 'pre' || isQuotation(element)))
    signs.set(sign.element, sign);
}

export function strongest(own: ElementNode[], signs: ReadonlyMap<ElementNode, Sign>): Sign | undefined {
  let best: Sign | undefined;
  for (const element of own) {
    const sign = signs.get(element);
    if (sign && sign.strength > (best?.strength ?? 0)) best = sign;
  }
  return best;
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
  const isEditor = EDITED_BY.test(before.slice(-60));
  const strength = (named + (link ? 3 : 0) + (isDeclared ? 3 : 0)) / (isEditor ? 8 : 1);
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

function writtenDate(node: TextNode, block: Block, snapshot: Snapshot): Sign | undefined {
  const text = node.text.trim();
  if (!/\d|day|now|ago|[天刚]/.test(text)) return undefined;
  const value = findDate(text)?.day ?? VAGUE.exec(text)?.[0] ?? (RELATIVE.test(text) ? '' : undefined);
  // Too many other words make it a sentence.
  if (value === undefined || text.length > 70 || /[a-z]{2}[.!?]$|[。！？]$/.test(text)) return undefined;
  return dateSign(node, node.parent, block.index, value, CLOCK.test(block.text) ? 2 : 1, snapshot);
}

function markedDate(element: ElementNode, snapshot: Snapshot): Sign | undefined {
  const { datetime, title } = element.attributes;
  const declared = propertyOf(element, /^date(?:Published|Created)$/);
  const isShort = element.textLength < 50 && element.tag !== 'img';
  const marked = declared ?? datetime ?? (isShort ? title : undefined);
  const value = marked && marked.length < 60 ? readStamp(marked) : '';
  if (!value || OTHER_DATE.test(title ?? '')) return undefined;
  const shown = isShort ? textOf(element) : '';
  const isShown = /\d/.test(shown) || isDateLike(shown) || (shown !== '' && element.tag === 'time');
  if (shown && !isShown && marked === title) return undefined;
  const strength = (declared ? 7 : datetime ? 5 : 4) / (EDIT.test(title ?? '') ? 4 : 1);
  return dateSign(isShown ? element : undefined, element, isShown ? element.firstBlock : -1, value, strength, snapshot);
}

function dateSign(
  node: Sign['node'],
  element: ElementNode,
  block: number,
  value: string,
  strength: number,
  { blocks }: Snapshot,
): Sign | undefined {
  const line = blocks[block];
  const own = node && isText(node) ? node : line?.texts.find(({ parent }) => parent.index >= element.index);
  const place = own && line ? line.texts.indexOf(own) : 0;
  const before = line?.texts.slice(Math.max(0, place - 2), place + 1).map(({ text }) => text.slice(-30)) ?? [];
  const previous = place === 0 ? (blocks[block - 1]?.text ?? '') : '';
  const label = `${previous.length < 16 ? previous : ''} ${before.join('')}`;
  if (OTHER_DATE.test(label)) return undefined;
  const isLinked = upFrom(element, 2).some(({ tag }) => tag === 'a');
  const isEdit = EDIT.test(before.join(''));
  return { node, element, block, value, strength: (strength + Number(isLinked) / 2) / (isEdit ? 8 : 1) };
}
