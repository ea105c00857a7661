import { CONTENTS_ENDING, TITLE_SEPARATOR } from '../lexicon/contents.ts';
import { type Box, textOf } from './boxes.ts';

export interface Titles {
  headline: string;
  /** The name of the whole manual. */
  siteTitle: string;
  /** The name of the part whose contents are this page's body. */
  partTitle: string;
  /** The page's title calls it a table of contents. */
  isTitledContents: boolean;
}

export function readTitles(document: Document, root: Box): Titles {
  const parts = document.title.split(TITLE_SEPARATOR).filter(Boolean);
  const declared = [
    document.querySelector('meta[property="og:site_name"]')?.getAttribute('content'),
    document.querySelector('link[rel=home]')?.getAttribute('title'),
  ];
  const siteTitle = declared.find(Boolean)?.trim() ?? parts.at(-1) ?? '';
  // A theme may put the site's name in an `h1` too, so the headline must be the one that the title starts with.
  const headline = headlinesIn(root).find((text) => text && document.title.startsWith(text)) ?? parts[0] ?? '';
  const isTitledContents = CONTENTS_ENDING.test(headline);
  const name = headline.replace(CONTENTS_ENDING, '').trim();
  return { headline, siteTitle, partTitle: name || siteTitle, isTitledContents };
}

function headlinesIn(box: Box): string[] {
  return box.tag === 'h1' ? [textOf(box)] : box.children.flatMap(headlinesIn);
}
