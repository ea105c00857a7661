// Finds the headline where the tab's title does not name the page.
import { HEADING_TITLE_NAME } from '../../lexicon/titles.ts';
import { HEADING_TAGS } from '../../snapshot/tags.ts';
import { contains, upFrom } from '../../snapshot/tree.ts';
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { declaredBy } from './declared.ts';
import { isLinked, isSiteHeading } from './shown-site.ts';
import { leadingParts } from './site-name.ts';
import { comparisonKey, tidy } from './text.ts';

/** A block this long is a paragraph, and no tagline. */
const MIN_PARAGRAPH_LENGTH = 60;

/** An app may put the section in view into the tab's title. This finds the `h1` that such a section stands under. */
export function headingOverTabSection(snapshot: Snapshot): Block | undefined {
  const { blocks, url } = snapshot;
  const { tabTitle, titles } = declaredBy(snapshot);
  const keys = leadingParts(tabTitle).map(comparisonKey);
  const headings = blocks.filter(({ element, text }) => text && HEADING_TAGS.has(element.tag));
  const section = headings.find(({ text }) => keys.includes(comparisonKey(tidy(text))));
  if (!section || section.element.tag === 'h1' || isLinked(section.element)) return undefined;
  const isDeclaredElsewhere = titles.slice(0, -1).some((title) => comparisonKey(title).startsWith(keys[0] ?? ''));
  const [top, another] = headings.filter(
    ({ element }) => element.tag === 'h1' && !isSiteHeading(element, snapshot) && isOver(element, section),
  );
  if (!top || another || top.index > section.index || isDeclaredElsewhere) return undefined;
  const { id } = section.element.attributes;
  const isTarget = id !== undefined && url.endsWith(`#${encoded(id)}`);
  const between = blocks.slice(top.index + 1, section.index);
  const followsText = between.some(
    ({ text, element }) => text.length >= MIN_PARAGRAPH_LENGTH || element.tag === section.element.tag,
  );
  return isTarget || followsText ? top : undefined;
}

/** Whether the heading and the section are in one text, and the section is not an article of its own. */
function isOver(heading: Block['element'], section: Block): boolean {
  const text = upFrom(heading, 2).find((around) => contains(around, section.element));
  if (!text?.parent || text.tag === 'body' || text.depth < section.element.depth - 3) return false;
  return !upFrom(section.element, section.element.depth - text.depth - 1).some(({ tag }) =>
    /^(?:article|main)$/.test(tag),
  );
}

/** An app may leave the site's name in the tab. Its page is then under the heading that its route names, or its one title. */
export function headingOfApp(snapshot: Snapshot): Block | undefined {
  const { blocks, url } = snapshot;
  const { tabTitle, titles } = declaredBy(snapshot);
  const tops = blocks.filter(({ element, text }) => text && element.tag === 'h1');
  const [top] = tops;
  if (!top || !tops.every(({ element }) => isSiteHeading(element, snapshot))) return undefined;
  // The tab may add the tagline that stands under the site's name.
  const siteKeys = [top.text, top.text + (blocks[top.index + 1]?.text ?? '')].map(comparisonKey);
  if (!tabTitle || !titles.every((title) => siteKeys.includes(comparisonKey(title)))) return undefined;
  const titled = blocks.filter(({ element, text }) => text && element.tag === 'h2' && !isLinked(element));
  const routed = titled.find(({ text, element }) => !element.attributes.id && url.endsWith(`#${encoded(text)}`));
  const [only, another] = titled.filter(({ element }) => HEADING_TITLE_NAME.test(element.attributes.class ?? ''));
  const heading = routed ?? (another ? undefined : only);
  return heading && heading.index > top.index + 1 ? heading : undefined;
}

/** Encodes a text as a fragment. Half of a surrogate pair would make `encodeURIComponent` throw. */
function encoded(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, ''));
}
