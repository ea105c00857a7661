import type { Span } from '../../snapshot/spans.ts';
import type { Block, ElementNode, Kept, SnapshotNode, TextNode } from '../../snapshot/types.ts';

/** The part of the page that one post takes up: an element, or siblings such as a byline row and a text row. */
export interface Container extends Span {
  roots: ElementNode[];
  /** The first of `roots`. */
  element: ElementNode;
  /** The index in `Snapshot.elements` just past the container's last element. */
  end: number;
}

/** A name or a date that could be part of a post's byline. */
export interface NameOrDate {
  /** The node that shows the value and nothing else. A date that is only declared has none. */
  node: ElementNode | TextNode | undefined;
  /** The node, or the element around it. */
  element: ElementNode;
  block: number;
  value: string;
  /** The weight of evidence that the value is the post's own. A name that is only guessed has 0. */
  strength: number;
  /** The address of the profile that a name links to. */
  link?: string;
}

/** A container that may be a post, with the name, date and text found in it. */
export interface CandidatePost {
  container: Container;
  /** The container's elements and blocks, without those of its replies. */
  elements: ElementNode[];
  blocks: Block[];
  name: NameOrDate | undefined;
  date: NameOrDate | undefined;
  /** The elements that hold the post's text. There is nearly always just one. */
  textRoots: ElementNode[];
}

/** Candidate posts whose containers come from the same template. */
export interface PostGroup {
  posts: CandidatePost[];
  /** Counts the posts that have a block with the same text, ignoring digits. */
  copiesOf(block: Block): number;
}

/** The facts in a post's first line. A field that the page does not give is empty. */
export interface Byline {
  author: string;
  /** The time of publication, starting with `YYYY-MM-DD`. */
  published: string;
  /** The day, or the page's own words where they name no one day and will still hold tomorrow. */
  date: string;
  url: string;
  score: string;
  isAccepted: boolean;
}

/** A post's blocks by index, without those of its replies, and the nodes that need special handling. */
export interface PostParts {
  /** The blocks that show the name and the date. The note has the byline in their place. */
  head: number[];
  body: number[];
  /** The other blocks, such as the avatar, rank, signature and buttons. */
  boilerplate: number[];
  /** The nodes that share a block with the body but are not part of it. */
  trimmed: SnapshotNode[];
  /** The elements that only lay the post out, even if their tag is that of a list, a table or a quotation. */
  wrappers: ElementNode[];
  /** The elements that are quotations without being a `blockquote`. */
  quotations: ElementNode[];
  /** The relative dates in the text, such as "2 hours ago", each with the day that it means. */
  days: [ElementNode, string][];
}

export interface Post extends Byline, PostParts {
  container: Container;
  /** The start of the address of the author's profile, such as `/users/`. */
  profileFolder?: string;
  /** The post that this one replies to. */
  parent?: Post;
  /** The speaker's side, in a chat whose page does not name the speaker. */
  side?: 'user' | 'assistant';
}

/** A run of posts, in page order. */
export interface Thread extends Span {
  posts: Post[];
  /** The kind of post that the markup names. A `lone` post is a forum's, and has no replies. */
  kind: 'chat' | 'lone' | 'answers' | 'comments' | 'reviews' | 'posts' | 'unnamed';
}

/** The one thread that is the page's body, or the comments under it. Its posts are in page order. */
export interface Discussion {
  role: 'body' | 'comments';
  thread: Thread;
  posts: Post[];
  /** The post that gives the page its author and date, if the thread is the body and that post has a byline. */
  opening: Post | undefined;
  /** Whether the thread has more pages, or posts that the site has not loaded. */
  isPartial: boolean;
  /** Finds the post that a block belongs to, boilerplate included. */
  postAt(block: number): Post | undefined;
}

/** The blocks of a post that are kept or dropped together. */
export function blocksOfPost({ head, body }: PostParts): number[] {
  return [...head, ...body];
}

export function keepsPosts({ posts }: Discussion, kept: Kept): boolean {
  return posts.some(({ body }) => body.some((block) => kept[block]));
}
