import type { Span } from '../../snapshot/spans.ts';
import type { ElementNode, SnapshotNode, TextNode } from '../../snapshot/types.ts';

/** The part of the page that one post takes up: an element, or neighbours such as a row of heads and a row of text. */
export interface Container extends Span {
  roots: ElementNode[];
  /** The first of `roots`. */
  element: ElementNode;
  /** Where its elements end in `Snapshot.elements`. */
  end: number;
}

/** A name or a date, where it could be a post's. */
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

/** What a post's first line says. A field that the page does not give is empty. */
export interface Byline {
  author: string;
  /** Starts with `YYYY-MM-DD`. */
  published: string;
  /** The day, or the page's own words where they name no one day and will still hold tomorrow. */
  date: string;
  url: string;
  score: string;
  isAccepted: boolean;
}

/** A post's blocks, less those of its replies. */
export interface PostParts {
  /** What the byline stands for. */
  head: number[];
  body: number[];
  /** The rest: portrait, rank, signature, buttons. */
  boilerplate: number[];
  /** What shares a block with the body and is no part of it. */
  trimmed: SnapshotNode[];
  /** What only lays the post out, even if its tag is that of a list, a table or a quotation. */
  wrappers: ElementNode[];
  /** What is a quotation, though its tag does not say so. */
  quotations: ElementNode[];
  /** Words such as "2 hours ago" in its text, each with the day that it stands for. */
  days: [ElementNode, string][];
}

export interface Post extends Byline, PostParts {
  container: Container;
  /** Where the site keeps its author's profile, such as `/users/`. */
  profileFolder?: string;
  /** The post that it answers. */
  parent?: Post;
  /** For a turn of a chat whose page does not name the speaker. */
  side?: 'user' | 'assistant';
}

export interface Thread extends Span {
  /** In page order. */
  posts: Post[];
  /** What its markup calls the posts. */
  kind: 'chat' | 'answers' | 'comments' | 'reviews' | 'posts' | 'unnamed';
}

/** The page's thread, as its body or as the comments under it. */
export interface Discussion {
  role: 'body' | 'comments';
  thread: Thread;
  /** In page order. */
  posts: Post[];
  /** The post whose author and date are the page's, if the page is a thread and that post is signed. */
  opening: Post | undefined;
  /** Whether it has more pages, or posts that the site has not loaded. */
  isPartial: boolean;
  /** The post that a block belongs to, frame included. */
  postAt(block: number): Post | undefined;
}

/** What is kept or dropped as one. */
export function blocksOfPost({ head, body }: PostParts): number[] {
  return [...head, ...body];
}
