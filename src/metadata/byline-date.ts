import type { Block, Snapshot } from '../snapshot/types.ts';
import { findDate, readStamp } from './date.ts';
import { type BylineCandidate, bylineBlocks, candidateOf, isElsewhere, UPDATED } from './lines.ts';

const OTHER_DATE = /joined|member since|registered|expires|deadline|注册/i;

/** The date of publication that the page's visible text gives, or else the date of its update. */
export function bylineDate(snapshot: Snapshot, title: Block | undefined): string {
  let updated = '';
  for (const block of bylineBlocks(snapshot, title)) {
    const date = dateIn(candidateOf(block, title, snapshot));
    if (!date || isElsewhere(block, title, snapshot)) continue;
    if (!date.isUpdate) return date.stamp;
    updated ||= date.stamp;
  }
  return updated;
}

function dateIn({
  block,
  text: own,
  previous,
  elements,
}: BylineCandidate): { stamp: string; isUpdate: boolean } | undefined {
  const label = previous.length < 20 && !/\d/.test(previous) ? previous : '';
  const text = `${label} ${own}`;
  const found = findDate(text) ?? findDate(block.text);
  const time = elements.find(({ tag, attributes }) => attributes.datetime || (tag === 'abbr' && attributes.title));
  const marked = time ? readStamp(time.attributes.datetime ?? time.attributes.title) : '';
  // A date inside a sentence is part of the story.
  if ((!marked && (!found || isSentence(block.text))) || OTHER_DATE.test(text)) return undefined;
  const stamp = found && !marked.startsWith(found.day) ? found.day : marked;
  if (!UPDATED.test(text.slice(0, found?.at))) return { stamp, isUpdate: false };
  const original = findDate(/(?:published|posted|发布)(.*)/i.exec(text.slice(found?.at))?.[1] ?? '');
  return { stamp: original?.day ?? stamp, isUpdate: !original };
}

function isSentence(text: string): boolean {
  return /，.*[，。]|。$/.test(text) || (text.length > 60 && /\w\w[.!?]["”]?$/.test(text));
}
