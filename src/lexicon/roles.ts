/**
 * A role is what the markup says that a part of the page is for. The words before the bar settle a role. Those after
 * it only hint at one, since they have other uses too. Words match by their stems, and may serve several roles.
 */
const ROLE_WORDS = {
  article: 'article | story prose markdown blog',
  main: 'main | primary',
  content: 'content | entry body text rich',
  post: 'post posts postbit postlist message msg thread topic reply replies floor | answer question',
  comments: 'comments cmt kommentar pinglun disqus | respond discussion',
  reviews: 'review reviews testimonial | rating',
  menu: 'nav navbar navigation menu menubar submenu dropdown | toolbar tabs',
  header: 'header masthead | head banner hero top',
  footer: 'footer colophon | foot bottom copyright legal disclaimer license licence licensing',
  sidebar: 'sidebar | aside side rail widget widgets complementary secondary',
  related: 'related recommended popular trending latest | more similar recent hot upsell',
  overlay: 'modal popup dialog | cookie consent gdpr overlay drawer tooltip',
  card: 'card cards teaser | item tile grid carousel slider swiper excerpt',
  figure: 'figcaption caption | figure credit gallery photo',
  form: 'form button btn | label search filter facet login',
  quote: 'blockquote quote |',
  breadcrumbs: 'breadcrumb crumbs pagination pager toc prevnext | prev next',
  share: 'share sharing sharedaddy | social follow',
  promo:
    'ad ads advert advertisement adsbygoogle sponsor | promo promotion cta newsletter subscribe signup reward donate donation',
  byline: 'author byline | bio meta date time tags user profile signature avatar',
  structure: 'pre code table dl | highlight syntaxhighlighter codehilite admonition callout',
  notes: 'footnotes endnotes | references bibliography',
  answer: 'answer answers |',
  reply: 'reply replies |',
};

export type Role = keyof typeof ROLE_WORDS;
export const ROLES = Object.keys(ROLE_WORDS) as Role[];

/** Sets of roles are numbers, with one bit for each role in the order of `ROLES`. */
export function roleBits(...roles: Role[]): number {
  return roles.reduce((bits, role) => bits | (1 << ROLES.indexOf(role)), 0);
}

/** These parts are an author's, whatever they speak of or link to. */
export const CONTENT_ROLES = roleBits('structure', 'quote', 'notes');

/** These parts stand around a body, and are none of it. */
export const BOILERPLATE_ROLES = roleBits(
  'comments',
  'menu',
  'breadcrumbs',
  'footer',
  'related',
  'share',
  'promo',
  'overlay',
  'byline',
);
/** The markup calls a post by one of these. */
export const POST_ROLES = roleBits('post', 'comments', 'answer', 'reviews');

/** Generated class lists can run to kilobytes, and their first names say the most. */
const MAX_NAME_LENGTH = 200;
const STEM = /(?<![a-z])[a-z]{2,7}/g;
/** A word starts at a capital letter. `comment` is also glued to other words, as in `postcomments`. */
const WORD_BOUNDARY = /([a-z])(?=[A-Z]|comment)/g;
/** A commentary is an article, although it has the stem of `comments`. */
const COMMENTARY = /commentar(?:y|ies)/g;

/** The words of a class name, id or URL, cut to their stems, so that `commentlist` meets `comments`. */
export function nameStems(name: string): string[] {
  const spaced = name.slice(0, MAX_NAME_LENGTH).replace(WORD_BOUNDARY, '$1 ');
  return spaced.toLowerCase().replace(COMMENTARY, 'article').match(STEM) ?? [];
}

/** For each stem, the roles that it settles, and those that it settles or hints at. */
export const ROLES_BY_STEM = new Map<string, { roles: number; hints: number }>();
for (const role of ROLES) {
  for (const [isHint, list] of ROLE_WORDS[role].split('|').entries()) {
    for (const stem of nameStems(list)) {
      const { roles = 0, hints = 0 } = ROLES_BY_STEM.get(stem) ?? {};
      ROLES_BY_STEM.set(stem, { roles: isHint ? roles : roles | roleBits(role), hints: hints | roleBits(role) });
    }
  }
}

/** A tag or a class that sets one whole post apart, unlike `post-title`. */
export const WHOLE_POST_NAME = /^(?:article|h?entry|post|status)$/;
export const SECTION_NAME = /\bsect/;
export const SITE_LOGO_NAME = /logo|site-?(?:title|name)/i;
export const INFOBOX_NAME = /infobox|basic-?info/i;
