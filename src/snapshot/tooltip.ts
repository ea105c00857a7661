// The tooltip of a marker in running text is a footnote. Those of words, buttons and links stay out.
import { weightedLength } from '../lexicon/characters.ts';
import { FOOTNOTE_BUTTON } from '../lexicon/footnotes.ts';
import { TOOLTIP_NAME } from '../lexicon/hidden.ts';
import { classOf, type HiddenElement, lastElementOf } from './hidden.ts';
import { isBesideText } from './inline.ts';
import { textOf } from './text.ts';
import { type ElementNode, isElement } from './types.ts';

const MIN_TOOLTIP_LENGTH = 12;
const MAX_MARKER_LENGTH = 8;
const MAX_WRAPPERS = 3;
const POINTED_AT = /:(?:hover|focus(?:-within|-visible)?)(?![\w-])/g;

/** Finds the marker that shows a hidden element when the reader points at it. */
export class Tooltips {
  readonly #byId = new Map<string, ElementNode>();
  #hoverSelectors: string[] | undefined;

  /** Notes which elements describe this one. */
  index(trigger: ElementNode): void {
    for (const id of trigger.attributes['aria-describedby']?.match(/\S+/g) ?? []) this.#byId.set(id, trigger);
  }

  triggerOf(hidden: HiddenElement): ElementNode | undefined {
    const { element, attributes, parent } = hidden;
    const described = this.#byId.get(attributes.id ?? '');
    const trigger = described ?? lastElementOf(parent) ?? parent;
    if (!isMarkerInSentence(trigger) || weightedLength(element.textContent?.trim() ?? '') < MIN_TOOLTIP_LENGTH)
      return undefined;
    // A card with a heading or a form is no footnote.
    if (element.querySelector('input,h1,h2,h3')) return undefined;
    const isWrapped = !parent.isBlock;
    const isNamed = TOOLTIP_NAME.test(`${attributes.role} ${classOf(hidden)} ${isWrapped && classOf(parent)}`);
    const isRaised = trigger.tag === 'sup' || parent.tag === 'sup';
    return isNamed || (isWrapped && isRaised) || this.#showsOnHover(hidden) ? trigger : undefined;
  }

  #showsOnHover({ element, style, attributes }: HiddenElement): boolean {
    // Text for screen readers is common, and reading the stylesheets is slow.
    const isUndrawn = style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0';
    if (!isUndrawn || attributes.hidden !== undefined) return false;
    this.#hoverSelectors ??= Array.from(element.ownerDocument.styleSheets ?? []).flatMap(hoverSelectorsIn);
    return this.#hoverSelectors.some((selector) => {
      try {
        return element.matches(selector);
      } catch {
        // A selector can be left incomplete without its pseudo-class.
        return false;
      }
    });
  }
}

/** A marker that is a link has its footnote at the link's target, and the tooltip only repeats it. */
function isMarkerInSentence(trigger: ElementNode): boolean {
  if (trigger.isBlock || trigger.textLength > MAX_MARKER_LENGTH || !FOOTNOTE_BUTTON.test(textOf(trigger))) return false;
  if (trigger.children.some((child) => isElement(child) && isLink(child))) return false;
  let at: ElementNode | undefined = trigger;
  for (let steps = 0; at && !at.isBlock && !isLink(at) && steps < MAX_WRAPPERS; at = at.parent, steps++)
    if (isBesideText(at.source)) return true;
  return false;
}

function isLink({ tag, attributes }: ElementNode): boolean {
  return tag === 'a' && !/^(?:#?$|javascript:)/.test(attributes.href ?? '');
}

/** Lists the selectors of the rules that show an element on hover or focus, with that condition taken out. */
function hoverSelectorsIn(group: CSSStyleSheet | CSSGroupingRule): string[] {
  let rules: CSSRuleList | undefined;
  try {
    rules = group.cssRules;
  } catch {
    // The rules of another site's stylesheet cannot be read.
  }
  return Array.from(rules ?? []).flatMap((rule) => {
    const { selectorText } = rule as Partial<CSSStyleRule>;
    if (selectorText === undefined) return hoverSelectorsIn(rule as CSSGroupingRule);
    if (!/:hover|:focus/.test(selectorText)) return [];
    const { display, visibility, opacity } = (rule as CSSStyleRule).style;
    const shows = (display && display !== 'none') || visibility === 'visible' || Number(opacity) > 0;
    return shows ? [selectorText.replace(POINTED_AT, '')] : [];
  });
}
