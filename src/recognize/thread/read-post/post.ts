// Reads one post: its parts, who wrote it and when, its permalink, and its votes.
import {
  ACCEPTED_LABEL,
  ACCEPTED_NAME,
  OTHER_VOTES_NAME,
  POST_LINK,
  POST_LINK_NAME,
  TAG_ADDRESS,
  VOTES,
  VOTES_NAME,
} from '../../../lexicon/threads.ts';
import { linkUrl } from '../../../shared/address/resolve.ts';
import { textOf } from '../../../snapshot/text.ts';
import { contains, upFrom } from '../../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { readTimestamp } from '../../date.ts';
import { declaredBy } from '../../head/declared.ts';
import { openingKey } from '../../head/linked-posts.ts';
import { markupWords, microdataOf } from '../markup.ts';
import type { Byline, CandidatePost, Post, PostGroup } from '../types.ts';
import { partsOf } from './parts.ts';

const PROFILE_FOLDER = /^(?:\w+:\/\/[^/]+)?\W*?(?:[~@]|\w+\W)/;

export function postOf(candidate: CandidatePost, group: PostGroup, snapshot: Snapshot): Post {
  const parts = partsOf(candidate, group, snapshot);
  const profileFolder = candidate.name?.link?.match(PROFILE_FOLDER)?.[0];
  return { container: candidate.container, profileFolder, ...parts, ...bylineOf(candidate, parts.body, snapshot) };
}

/** Whether a post's author has a profile in the same folder as the author of one of the other posts. */
export function isByMember({ profileFolder }: Post, others: Post[]): boolean {
  return profileFolder !== undefined && others.some((other) => other.profileFolder === profileFolder);
}

function bylineOf(candidate: CandidatePost, body: number[], snapshot: Snapshot): Byline {
  const { name, date, elements, textRoots, container, blocks } = candidate;
  const start = snapshot.blocks[body[0] ?? -1]?.text;
  const linked = start ? declaredBy(snapshot).linked.posts.get(openingKey(start)) : undefined;
  const [firstBody = -1, lastBody = -1] = [body[0], body.at(-1)];
  const textOnlyRoots = textRoots.filter((root) => !contains(root, name?.node));
  const boilerplate = elements.filter((at) => !textOnlyRoots.some((root) => root !== at && contains(root, at)));
  const wrappers = upFrom(container.element, 2).filter(
    (wrapper) => wrapper.textLength <= container.element.textLength + 50,
  );
  const href =
    permalinkOf(candidate, boilerplate) ?? linked?.url ?? anchorOf([...wrappers, ...boilerplate.slice(0, 4)]);
  const published = readTimestamp(date?.value) || readTimestamp(linked?.published);
  const aroundText = [...wrappers, ...boilerplate.filter((element) => contains(element, textRoots[0]))];
  const hasAcceptedName = aroundText.some((element) => ACCEPTED_NAME.test(markupWords(element)));
  const outsideBody = blocks.filter(({ index }) => index < firstBody || index > lastBody);
  const hasAcceptedLabel = outsideBody.some(({ text }) => ACCEPTED_LABEL.test(text));
  return {
    author: name?.value ?? linked?.author ?? '',
    published,
    date: published.slice(0, 10) || (date?.value ?? ''),
    url: linkUrl(href, container.element.baseUrl),
    score: linked?.score || scoreIn(boilerplate, candidate),
    isAccepted: Boolean(linked?.isAccepted) || hasAcceptedName || hasAcceptedLabel,
  };
}

/** A post's permalink is usually on its date, and otherwise on its number. */
function permalinkOf({ date, name }: CandidatePost, boilerplate: ElementNode[]): string | undefined {
  const links = boilerplate
    .filter(({ tag, attributes: { href = '' } }) => tag === 'a' && !/^(?:#?$|javascript:)/.test(href))
    .filter((link) => !contains(link, name?.node));
  const link =
    links.find((element) => contains(element, date?.node) && element.textLength < 60 && date?.block !== -1) ??
    links.find((element) => {
      const { title = '', rel, href = '' } = element.attributes;
      const isAnchored = boilerplate.some(({ attributes: { id } }) => id && href.endsWith(`#${id}`));
      const isNamed = rel === 'bookmark' || POST_LINK_NAME.test(`${title} ${markupWords(element)}`);
      return isAnchored || isNamed || (POST_LINK.test(textOf(element)) && !TAG_ADDRESS.test(href));
    });
  return link?.attributes.href ?? microdataOf(boilerplate[0] as ElementNode, /^url$/);
}

/** An id that ends in a number is taken to be the post's own, so it can serve as a permalink. */
function anchorOf(elements: ElementNode[]): string | undefined {
  const id = elements.map(({ attributes }) => attributes.id).find((name) => /^[a-z_-]*\d+$/i.test(name ?? ''));
  return id && `#${id}`;
}

function scoreIn(boilerplate: ElementNode[], { name }: CandidatePost): string {
  for (const element of boilerplate) {
    const declared = microdataOf(element, /^upvoteCount$/) ?? element.attributes['data-score'];
    const isDeclared = declared !== undefined || element.attributes.itemprop === 'upvoteCount';
    const words = markupWords(element);
    const hasVotesName = element.textLength < 30 && VOTES_NAME.test(words) && !OTHER_VOTES_NAME.test(words);
    const isNamed = hasVotesName && !contains(element, name?.node);
    const score = isDeclared || isNamed ? VOTES.exec(declared ?? textOf(element))?.[1] : undefined;
    // Forums show a zero on every post that nobody voted for.
    if (score && (isDeclared || score !== '0')) return score;
  }
  return '';
}
