// Looks at what stands at either end of a list: a spinner, a control that loads more, or room for rows.
import { LOAD_LABEL, PLACEHOLDER_NAME } from '../../lexicon/reveal.ts';
import { LOAD_MORE } from '../../lexicon/threads.ts';
import { LOADING_LABEL } from '../../lexicon/unread.ts';
import { safeElement } from '../../shared/dom-clobbering.ts';
import { attributeOf, chainOf, contentOf, isShown, rectOf, siblingsNear } from '../dom.ts';
import type { Direction } from './scroller.ts';

const MAX_LEVELS = 4;
const SIBLINGS_PER_LEVEL = 2;
const MAX_SIGN_LENGTH = 80;
const CONTROL = 'button,a,[role=button],[onclick],[tabindex="0"]';

export interface End {
  /** A control that says it loads more. */
  control: Element | undefined;
  /** Whether the page says that it is loading. */
  isBusy: boolean;
  /** Where the next content beyond the list starts, in the window's coordinates. */
  limit: number | undefined;
}

/** `row` is the last one in the direction. */
export function endBeyond(row: Element, direction: Direction): End {
  const edge = direction > 0 ? rectOf(row).bottom : rectOf(row).top;
  const chain = chainOf(row).slice(0, MAX_LEVELS + 1);
  const nearEdgeOf = (element: Element): number => (direction > 0 ? rectOf(element).top : rectOf(element).bottom);
  // A box may lay its children out in reverse, so both sides are looked at.
  const beyond = chain
    .flatMap((outer) => siblingsNear(outer, SIBLINGS_PER_LEVEL))
    .filter((element) => isShown(element) && (nearEdgeOf(element) - edge) * direction > -2)
    .sort((a, b) => (nearEdgeOf(a) - nearEdgeOf(b)) * direction);
  const isLong = (element: Element): boolean => contentOf(element).length > MAX_SIGN_LENGTH;
  const signs = beyond.slice(0, beyond.some(isLong) ? beyond.findIndex(isLong) : undefined);
  const parts = signs.flatMap((sign) => [sign, ...Array.from(safeElement(sign).querySelectorAll('*'))]).filter(isShown);
  const filled = beyond.find((element) => contentOf(element));
  return {
    control: parts.find((part) => safeElement(part).matches(CONTROL) && isLoadLabel(contentOf(part))),
    isBusy: parts.some(isSpinner) || chain.some((outer) => attributeOf(outer, 'aria-busy') === 'true'),
    limit: filled && nearEdgeOf(filled),
  };
}

export function isLoadLabel(text: string): boolean {
  return text.length <= MAX_SIGN_LENGTH / 2 && (LOAD_LABEL.test(text) || LOAD_MORE.test(text));
}

function isSpinner(element: Element): boolean {
  const text = contentOf(element);
  if (text) return LOADING_LABEL.test(text);
  // A sentinel often has a spinner's name, and stays for good. A spinner moves.
  const isNamed = PLACEHOLDER_NAME.test(attributeOf(element, 'class') ?? '');
  const moves = (): boolean => safeElement(element).getAnimations({ subtree: true }).length > 0;
  return attributeOf(element, 'role') === 'progressbar' || (isNamed && moves());
}
