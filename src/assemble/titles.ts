import { PAGE_IN_TITLE } from '../lexicon/pagers.ts';

const EDGE = /^[\s\p{Pd}|:：,，·»>_/]+|[\s\p{Pd}|:：,，·»>_/]+$/gu;

/** Returns what a later page's title has beyond the first page's and a page number, such as a chapter's name. */
export function addedTitle(title: string, first: string): string {
  const [own, common] = [title, first].map((each) => each.replace(PAGE_IN_TITLE, '').replace(EDGE, '')) as [
    string,
    string,
  ];
  if (common.includes(own)) return '';
  const added = (common ? own.replace(common, '') : own).replace(EDGE, '');
  return /\p{L}/u.test(added) ? added : '';
}
