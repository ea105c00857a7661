import { nameWords } from './words.ts';

/** What a tag, class, id or ARIA role suggests that a part of the page is for. Words match by their stems. */
const ROLE_WORDS = {
  article: 'article story prose markdown blog',
  main: 'main primary',
  content: 'content entry body text rich',
  post: 'post posts message thread topic answer question reply postbit',
  comments: 'comments disqus respond discussion pinglun',
  reviews: 'review reviews rating testimonial',
  menu: 'nav navbar navigation menu menubar submenu dropdown toolbar tabs',
  header: 'header head masthead banner hero top',
  footer: 'footer foot bottom colophon copyright legal disclaimer',
  sidebar: 'aside sidebar side rail widgets complementary secondary widget',
  related: 'related recommended popular trending more similar recent latest hot upsell',
  overlay: 'cookie consent gdpr modal popup dialog overlay drawer tooltip',
  card: 'card cards teaser item tile grid carousel slider swiper excerpt',
  figure: 'figure figcaption caption credit gallery photo',
  form: 'form button btn label search filter facet login',
  quote: 'blockquote quote',
  trail: 'breadcrumb crumbs pagination pager prev next toc',
  share: 'share sharing sharedaddy social follow',
  promo: 'ad ads advert advertisement adsbygoogle sponsor promo promotion cta newsletter subscribe signup',
  byline: 'author byline bio meta date time tags user profile signature avatar',
  structure: 'pre code highlight syntaxhighlighter codehilite table dl admonition callout',
  notes: 'footnotes endnotes references bibliography',
};

export type Role = keyof typeof ROLE_WORDS;
export const ROLES = Object.keys(ROLE_WORDS) as Role[];

const BIT_OF_STEM = new Map<string, number>();
for (const role of ROLES) {
  const bit = roleBits(role);
  for (const stem of nameWords(ROLE_WORDS[role])) BIT_OF_STEM.set(stem, bit);
}

/** One bit for each role, in the order of `ROLES`. */
export function rolesOf(words: string[]): number {
  let bits = 0;
  for (let at = 0; at < words.length; at++) bits |= BIT_OF_STEM.get(words[at] as string) ?? 0;
  return bits;
}

export function roleBits(...roles: Role[]): number {
  return roles.reduce((bits, role) => bits | (1 << ROLES.indexOf(role)), 0);
}
