// The signs that the shaping rules share.
import { CLOSING, STOCK } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { roleBits } from '../facts/roles.ts';

export const CLUTTER_ROLES = roleBits(
  'comments',
  'menu',
  'trail',
  'footer',
  'related',
  'share',
  'promo',
  'overlay',
  'byline',
);
export const CLUTTER_CUES = CLOSING | STOCK;

const DATELINE =
  /\b(?:19|20)\d\d\b|\d:\d\d|^(?:by|von|par|por|door|filed under|posted in)\b|^(?:tags?|[ck]ategor\w+|schlagw\S+) ?:|min(?:ute)?s? read|作者|来源|记者|编辑|标签|关键词/i;
const LONGEST_DATELINE = 100;

/** A line that says who wrote the text, when, or where it is filed. */
export function isDateline({ text, block }: Passage): boolean {
  return text.length < LONGEST_DATELINE && DATELINE.test(block.text);
}
