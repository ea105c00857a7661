// A forum's post that nobody has answered has no others to be compared with, but has its poster's panel all the same.
import { roleBits } from '../../../lexicon/roles.ts';
import { holds } from '../../../snapshot/spans.ts';
import { contains, upFrom } from '../../../snapshot/tree.ts';
import { type ElementNode, isElement, type Snapshot, type SnapshotNode } from '../../../snapshot/types.ts';
import { findHeadline } from '../../headline.ts';
import { rolesOf } from '../../roles.ts';
import { containerOf, templateOf } from '../markup.ts';
import { findNamesAndDates } from '../names-and-dates/strongest.ts';
import { postOf } from '../read-post/post.ts';
import type { CandidatePost, NameOrDate, Post } from '../types.ts';
import { readGroup } from './group.ts';

const POST_ROLE = roleBits('post');
/** The name and the date follow the title within this many blocks, since the panel may stand between them. */
const MAX_DISTANCE = 40;

/** Finds the box under the title that is named as a post, and has a name, a date and a text. Scoring asks if this is a forum. */
export function findLonePost(snapshot: Snapshot): Post | undefined {
  const headline = findHeadline(snapshot).block;
  if (!headline) return undefined;
  const { names, dates } = findNamesAndDates(snapshot);
  const isNear = ({ block }: NameOrDate): boolean => block > headline.index && block < headline.index + MAX_DISTANCE;
  const [name, date] = [names, dates].map((found) => [...found.values()].find(isNear));
  if (!name || !date) return undefined;
  const box = upFrom(name.element).findLast(
    (around) => contains(around, date.element) && !holds(around, headline) && rolesOf(around, snapshot) & POST_ROLE,
  );
  const isReply = (other: SnapshotNode): boolean =>
    isElement(other) && other !== box && other.textLength > 0 && templateOf(other) === templateOf(box as ElementNode);
  if (!box || box.parent?.children.some(isReply)) return undefined;
  const group = readGroup([containerOf([box])], [], snapshot);
  const post = postOf(group.posts[0] as CandidatePost, group, snapshot);
  return post.author && post.body.length > 0 ? post : undefined;
}
