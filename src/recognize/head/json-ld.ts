import { type LinkedPost, linkedPosts } from './linked-posts.ts';
import { comparisonKey, fullName } from './text.ts';
import { isThing, listOf, MAX_THINGS, type Thing, texts } from './things.ts';

/** The facts that the JSON-LD gives about the page itself. */
export interface LinkedData {
  headline: string;
  authors: string[];
  published: string;
  modified: string;
  site: string;
  description: string;
  language: string;
  isDiscussion: boolean;
  /** The declared number of replies or comments, or 0. */
  replyCount: number;
  posts: Map<string, LinkedPost | undefined>;
  /** All that the scripts describe, and the article or post that the page is named after. */
  things: Thing[];
  post: Thing | undefined;
}

const POST = /Article|Posting|Report|Recipe|HowTo$|Question|^Review$|^Blog$/;
const PAGE = /Page$/;
const WORK = /Product|Course|Book|Event|VideoObject|PodcastEpisode|Software|CreativeWork/;
const DISCUSSION = /^(?:QAPage|DiscussionForumPosting)$/;

/** Lists the things that the scripts describe at their top level, in a list or a graph, or as a page's main entity. */
export function thingsIn(scripts: readonly string[]): Thing[] {
  const things: Thing[] = [];
  for (const script of scripts) gather(parse(script), things, 0);
  return things;
}

export function readLinkedData(scripts: readonly string[], pageTitles: string[]): LinkedData {
  const things = thingsIn(scripts);
  const nameOf = (value: unknown): string => {
    if (!isThing(value) || '@value' in value) return texts(value)[0] ?? '';
    const described = value['@id'] ? things.filter((thing) => thing['@id'] === value['@id']) : [];
    return [value, ...described].map(ownName).find(Boolean) ?? '';
  };

  const post = chooseNamed(ofType(things, POST), pageTitles);
  const sources = [post, ofType(things, PAGE)[0]].filter(isThing);
  const field = (name: string, from = sources): string => from.flatMap((thing) => texts(thing[name]))[0] ?? '';
  const authors = sources.map((thing) => creatorsOf(thing).flatMap(withoutRole).map(nameOf).filter(Boolean));
  return {
    headline: post ? headlineOf(post) : '',
    authors: authors.find((names) => names.length > 0) ?? [],
    published: field('datePublished') || field('dateCreated'),
    modified: field('dateModified'),
    site: nameOf(ofType(things, /WebSite/)[0]) || nameOf(listOf(post?.publisher)[0]),
    description: field('description', [...sources, ...ofType(things, WORK).slice(0, 1)]),
    language: field('inLanguage'),
    isDiscussion: ofType(things, DISCUSSION).length > 0,
    replyCount: Number(post?.answerCount ?? post?.commentCount) || 0,
    posts: linkedPosts(post, nameOf),
    things,
    post,
  };
}

/** Raw line breaks in strings and CDATA wrappers are common and harmless. Any other error loses only that script. */
function parse(script: string): unknown {
  try {
    return JSON.parse(
      script.trim().replace(/[\t\n\r]|^(?:\/[/*] ?)?<!\[CDATA\[(?: ?\*\/)?|(?:\/[/*] ?)?\]\]>(?: ?\*\/)?$/g, ' '),
    );
  } catch {
    return undefined;
  }
}

/** Lists of other pages, such as related posts, are not entered. */
function gather(value: unknown, things: Thing[], depth: number): void {
  if (depth > 4) return;
  for (const item of listOf(value)) {
    if (!isThing(item) || things.length >= MAX_THINGS) continue;
    things.push(item);
    gather(item['@graph'], things, depth + 1);
    if (!Array.isArray(item.mainEntity) && !typesOf(item).includes('FAQPage'))
      gather(item.mainEntity, things, depth + 1);
  }
}

/** Where several posts or products are described, only the one that the page is named after counts. */
export function chooseNamed(posts: Thing[], pageTitles: string[]): Thing | undefined {
  const keys = pageTitles.map(comparisonKey);
  const headlines = posts.map((post) => comparisonKey(headlineOf(post)));
  const named = posts.filter(
    (_, index) => headlines[index] && keys.some((key) => key.includes(headlines[index] ?? '')),
  );
  const candidates = named.length > 0 || new Set(headlines.filter(Boolean)).size > 2 ? named : posts;
  return candidates.find((post) => post.author) ?? candidates[0];
}

/** A type may be written as `Article`, `schema:Article` or its whole address. */
export function typesOf(thing: Thing): string[] {
  return texts(thing['@type']).map((type) => type.replace(/.*[/:#]/, ''));
}

export function ofType(things: Thing[], type: RegExp): Thing[] {
  return things.filter((thing) => hasType(thing, type));
}

export function hasType(thing: Thing, type: RegExp): boolean {
  return typesOf(thing).some((name) => type.test(name));
}

function creatorsOf(thing: Thing): unknown[] {
  return listOf(thing.author ?? thing.creator);
}

/** A `Role` wraps the person who has it. */
function withoutRole(creator: unknown): unknown[] {
  return isThing(creator) && hasType(creator, /Role$/) ? creatorsOf(creator) : [creator];
}

function ownName({ name, givenName, additionalName, familyName }: Thing): string {
  const [given, family] = [[...texts(givenName), ...texts(additionalName)].join(' '), texts(familyName).join(' ')];
  return texts(name)[0] ?? fullName(given, family);
}

function headlineOf(post: Thing): string {
  return texts(post.headline ?? post.name)[0] ?? '';
}
