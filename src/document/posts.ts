import type { Discussion, Post } from '../recognize/thread/types.ts';
import type { KeptContent } from '../select/select.ts';
import type { ElementNode, Snapshot, SnapshotNode } from '../snapshot/types.ts';
import { type DocumentNode, leavesOf, type Paragraph } from './nodes.ts';
import { Format, spaceRun, textRun } from './runs.ts';

/** Deeper replies would leave no room for their text. They stay at this depth, and name the author they answer. */
const MAX_DEPTH = 8;
/** The few words that Pith adds to a note are in the language of the posts. */
const WORDS = {
  en: { comments: 'Comments', accepted: 'Accepted', link: 'link', user: 'User', assistant: 'Assistant' },
  zh: { comments: '评论', accepted: '已采纳', link: '链接', user: '用户', assistant: '助手' },
};

/** Tells the builder how to read each post's markup, then groups the resulting nodes under each post's byline. */
export class Posts {
  readonly trimmed = new Set<SnapshotNode>();
  readonly wrappers = new Set<ElementNode>();
  readonly quotations = new Set<ElementNode>();
  readonly days = new Map<ElementNode, string>();
  readonly #discussion: Discussion | undefined;
  readonly #kept: KeptContent['kept'];
  readonly #words: (typeof WORDS)['en'];

  constructor({ blocks }: Snapshot, { discussion, kept }: KeptContent) {
    this.#discussion = discussion;
    this.#kept = kept;
    const posts = discussion?.posts ?? [];
    const openings = posts.slice(0, 5).map(({ body }) => blocks[body[0] ?? -1]?.text);
    const sample = openings.join();
    this.#words = /[\u4e00-\u9fff]{4}/.test(sample) && !/[\u3040-\u30ff]/.test(sample) ? WORDS.zh : WORDS.en;
    for (const { trimmed, wrappers, quotations, days, container, head } of posts) {
      const headNodes = head.flatMap((index) => [...(blocks[index]?.texts ?? []), ...(blocks[index]?.media ?? [])]);
      for (const node of [...trimmed, ...headNodes]) this.trimmed.add(node);
      for (const [element, day] of days) this.days.set(element, day);
      for (const element of quotations) this.quotations.add(element);
      for (let at = container.element.parent; at && !this.wrappers.has(at); at = at.parent) this.wrappers.add(at);
      for (const element of [...wrappers, ...container.roots]) this.wrappers.add(element);
    }
  }

  group(nodes: DocumentNode[]): DocumentNode[] {
    const discussion = this.#discussion;
    if (!discussion) return nodes;
    const grouped: DocumentNode[] = [];
    const contents = new Map<Post, DocumentNode[]>();
    for (const node of nodes) {
      const post = node.kind === 'footnote' ? undefined : discussion.postAt(leavesOf([node])[0]?.blocks[0] ?? -1);
      if (!post) grouped.push(node);
      else if (!contents.get(post)?.push(node)) {
        const shown: Post[] = [];
        for (let outer = post.parent; outer; outer = outer.parent) if (contents.has(outer)) shown.push(outer);
        const depth = Math.min(shown.length, MAX_DEPTH);
        const namesParent = post.parent !== undefined && (shown.length > MAX_DEPTH || shown[0] !== post.parent);
        const children = [...this.#bylineOf(post, namesParent), node];
        if (contents.size === 0 && discussion.role === 'comments')
          grouped.push({ kind: 'heading', level: 2, runs: [textRun(this.#words.comments)], blocks: [] });
        else if (depth === 0) grouped.push({ kind: 'divider', blocks: [] });
        grouped.push({ kind: 'post', depth, hasByline: children.length > 1, children });
        contents.set(post, children);
      }
    }
    return grouped;
  }

  /** `namesParent` is set for a reply that is not nested directly in the post that it answers. */
  #bylineOf(post: Post, namesParent: boolean): Paragraph[] {
    const { side, parent, date, url, score, isAccepted, head } = post;
    const words = this.#words;
    const blocks = head.filter((block) => this.#kept[block]);
    const author = post.author || (side ? words[side] : '');
    const fields = [
      author && textRun(author, Format.strong),
      namesParent && parent?.author && textRun(`↳ ${parent.author}`),
      (date || url) && textRun(date || words.link, url ? Format.link : 0, url),
      score && textRun(`▲ ${score}`),
      isAccepted && textRun(`✓ ${words.accepted}`),
    ].filter((field) => typeof field === 'object');
    if (fields.length === 0 || (head.length > 0 && blocks.length === 0)) return [];
    const runs = fields.flatMap((field, place) =>
      place > 0 ? [spaceRun(), textRun('·'), spaceRun(), field] : [field],
    );
    return [{ kind: 'paragraph', runs, blocks }];
  }
}
