// Who wrote a post and when, where it is, and how it was received.

import {
  ACCEPTED_LABEL,
  ACCEPTED_NAME,
  OTHER_VOTES_NAME,
  POST_LINK,
  VOTES,
  VOTES_NAME,
} from '../../../lexicon/threads.ts';
import { linkUrl } from '../../../shared/address/resolve.ts';
import { textOf } from '../../../snapshot/text.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { readStamp } from '../../date.ts';
import { declaredBy } from '../../head/declared.ts';
import { openingKey } from '../../head/linked-posts.ts';
import type { Member } from '../find-posts/member.ts';
import { contains, propertyOf, upFrom, wordsOf } from '../markup.ts';
import type { Byline } from '../types.ts';

export function bylineOf(member: Member, body: number[], snapshot: Snapshot): Byline {
  const { name, date, own, boxes, unit, blocks } = member;
  const start = snapshot.blocks[body[0] ?? -1]?.text;
  const linked = start ? declaredBy(snapshot).linked.posts.get(openingKey(start)) : undefined;
  const [firstBody = -1, lastBody = -1] = [body[0], body.at(-1)];
  const frame = own.filter(
    (element) => !boxes.some((box) => contains(box, element) && box !== element && !contains(box, name?.node)),
  );
  const shells = upFrom(unit.element, 2).filter((shell) => shell.textLength <= unit.element.textLength + 50);
  const href = permalinkOf(member, frame) ?? linked?.url ?? anchorOf([...shells, ...frame.slice(0, 4)]);
  const published = readStamp(date?.value) || readStamp(linked?.published);
  return {
    author: name?.value ?? linked?.author ?? '',
    published,
    date: published.slice(0, 10) || (date?.value ?? ''),
    url: linkUrl(href, unit.element.baseUrl),
    score: linked?.score || scoreIn(frame, member),
    isAccepted:
      Boolean(linked?.isAccepted) ||
      [...shells, ...frame.filter((element) => contains(element, boxes[0]))].some((shell) =>
        ACCEPTED_NAME.test(wordsOf(shell)),
      ) ||
      blocks.some(({ index, text }) => (index < firstBody || index > lastBody) && ACCEPTED_LABEL.test(text)),
  };
}

/** The date is the usual link, then the post's number. */
function permalinkOf({ date, name }: Member, frame: ElementNode[]): string | undefined {
  const links = frame.filter(
    (element) =>
      element.tag === 'a' &&
      !/^(?:#?$|javascript:)/.test(element.attributes.href ?? '') &&
      !contains(element, name?.node),
  );
  const link =
    links.find((element) => contains(element, date?.node) && element.textLength < 60 && date?.block !== -1) ??
    links.find((element) => {
      const { title = '', rel, href = '' } = element.attributes;
      const isAnchored = frame.some(({ attributes: { id } }) => id && href.endsWith(`#${id}`));
      return (
        isAnchored ||
        rel === 'bookmark' ||
        /permalink/i.test(`${title} ${wordsOf(element)}`) ||
        POST_LINK.test(textOf(element))
      );
    });
  return link?.attributes.href ?? propertyOf(frame[0] as ElementNode, /^url$/);
}

/** An id with a number in it is the post's own, and will lead to it again. */
function anchorOf(elements: ElementNode[]): string | undefined {
  const id = elements.map(({ attributes }) => attributes.id).find((name) => /^[a-z_-]*\d+$/i.test(name ?? ''));
  return id && `#${id}`;
}

function scoreIn(frame: ElementNode[], { name }: Member): string {
  for (const element of frame) {
    const declared = propertyOf(element, /^upvoteCount$/) ?? element.attributes['data-score'];
    const isDeclared = declared !== undefined || element.attributes.itemprop === 'upvoteCount';
    const words = wordsOf(element);
    const isNamed =
      element.textLength < 30 &&
      VOTES_NAME.test(words) &&
      !OTHER_VOTES_NAME.test(words) &&
      !contains(element, name?.node);
    const score = isDeclared || isNamed ? VOTES.exec(declared ?? textOf(element))?.[1] : undefined;
    // Forums show a zero on every post that nobody voted for.
    if (score && (isDeclared || score !== '0')) return score;
  }
  return '';
}
