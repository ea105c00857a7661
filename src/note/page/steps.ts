// Reads the steps of a recipe, which JSON-LD may give as one text, as a list, or as lists within sections.
import { hasType } from '../../recognize/head/json-ld.ts';
import { Item } from './item.ts';
import type { PageData } from './page-data.ts';

/** The properties of a `Recipe` and a `HowTo` that hold steps. */
export const STEP_KEYS = ['recipeInstructions', 'step'];
/** The properties under which a section, a list or a list's entry holds its contents. */
const PART_KEYS = ['itemListElement', 'steps', 'step', 'item'];
const LINE_END = /\n|<(?:\/?(?:p|li|ol|ul)|br)\b[^<>]*>/i;
const LIST_MARKER = /^(?:\d+[.)]|[-*•])\s+/;
const MICRODATA_STEPS = '[itemprop~="recipeInstructions"]';
const OPENING_LENGTH = 20;

/** Lists the steps in order, without their sections. Each step has a `text`. */
export function stepsIn(value: unknown): Item[] {
  if (Array.isArray(value)) return value.flatMap(stepsIn);
  if (typeof value === 'string') return itemsInText(value).map((text) => new Item([['text', text]]));
  if (!(value instanceof Item)) return [];
  const parts = stepsIn(PART_KEYS.map((key) => value[key]));
  // A step's parts repeat its text, whereas a section's text only introduces them.
  if (parts.length > 0 && !(value.text && hasType(value, /^HowToStep$/))) return parts;
  const text = [value.text, value.description, value.name].map((each) => [each].flat().join(' ')).find(Boolean);
  return text ? [new Item([...Object.entries(value), ['text', text]])] : [];
}

/** Splits a list that is written as one text: by lines, in HTML, or numbered along one line. */
export function itemsInText(text: string): string[] {
  let next = 1;
  // Only the next number starts an item, so a sentence may end in any other.
  const breakBefore = (marker: string): string => (Number.parseInt(marker, 10) === next ? `\n${next++}. ` : marker);
  const lines = /^1[.)] .*$/.test(text) ? text.replace(/(?<!\S)\d+[.)] /g, breakBefore) : text;
  return lines
    .split(LINE_END)
    .map((line) => line.trim().replace(LIST_MARKER, ''))
    .filter(Boolean);
}

/** Tells whether the page has a recipe with steps, and the note shows none of them. */
export function lacksSteps(note: string, page: PageData): boolean {
  const declared = openingsOf(page.things.map(({ recipeInstructions }) => recipeInstructions));
  // Microdata has headings among its steps, and a template may print the same short words itself.
  const openings =
    declared.length > 0
      ? declared
      : openingsOf(page.select(MICRODATA_STEPS, 'textContent')).filter(({ length }) => length === OPENING_LENGTH);
  const shown = lettersOf(note);
  return openings.length > 0 && !openings.some((opening) => shown.includes(opening));
}

/** Only a step's opening is compared, because a template may shorten it. */
function openingsOf(instructions: unknown): string[] {
  return stepsIn(instructions)
    .map(({ text }) => lettersOf(String(text)).slice(0, OPENING_LENGTH))
    .filter(Boolean);
}

/** Escapes, tags and case differ between a text and its form in a note. */
function lettersOf(text: string): string {
  return text.replace(/<[^<>]*>|&#?\w+;|\P{L}/gu, '').toLowerCase();
}
