// These classes say nothing of what an element is, so they cannot tell its kind.

/** The prefixes of the names that CSS-in-JS libraries and frameworks generate. */
export const GENERATED_NAME =
  /^(css|sc|jsx|jss|svelte|astro|emotion|styled|makeStyles|framer|ng|ember|radix|headlessui|yui)([-_\d]|$)/;
/** Captures the written part of a class that CSS modules end with a hash. */
export const CSS_MODULE_NAME = /^(\w[a-z-]*_[a-z-]+__)[\w-]{5}$|^(_[a-z]+_)[a-z\d]{5}_\d+$/i;
/** A passing state, or a class that publishing systems make from one post's properties. */
export const PER_PAGE_NAME = new RegExp(
  '^(is|has|no|not|tag|category|format|status|type|lang|language|postid|page-id)[-_]|--' +
    '|(^|-)(active|current|selected|open|hover|focus|visible|show|loaded|lazyloaded|animated?|odd|even|first|last)$',
);
/** A utility class sets a style, as those of Tailwind and Bootstrap do, so any element may have it. */
export const UTILITY_NAME = new RegExp(
  '^(min|max|gap|col|flex|items|justify|align|bg|border|rounded|shadow|font|leading|tracking|overflow|float|pull' +
    '|hidden|inline|transition|duration|ease|cursor|pointer|opacity|whitespace|clearfix|clear)(-|\\d|$)' +
    '|^([mp][tblrxyse]?|[whzd]|text|grid|space|order|self)-?(\\d|(auto|full|px|screen|none|flex|block|inline|cols' +
    '|[xy]|xs|sm|md|lg|xl|base|left|right|center|muted|white|black|gr[ae]y|primary|secondary)\\b)' +
    '|^(row|grid|block|group|container|wrapper|wrap|inner|relative|absolute|left|right|center|small|bold|italic|cf|f[lr])$',
);
/** Sites that render Markdown, such as GitHub, put this before its ids and follow a fragment by script. */
export const RENDERED_ID_PREFIX = 'user-content-';
/** A state or a hook such as `is-open` and `js-item`, or a variant such as `md:flex`. */
const PREFIXED_NAME = /^[a-z]{1,2}-|[:[]/;

/**
 * Reduces a list of classes to a key that is the same for all the elements that one template stamps out, whatever their
 * numbers, states and styles: `post-17 odd` and `flex post-204` both give `post-`.
 */
export function templateKey(classes: string): string {
  const names = classes.match(/\S+/g) ?? [];
  const name = names.find((each) => !PREFIXED_NAME.test(each) && !UTILITY_NAME.test(each));
  return (name ?? names.slice(0, 3).join()).replace(/\d+|odd|even/g, '');
}
