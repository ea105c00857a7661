import browser from 'webextension-polyfill';

/** Shading is the colour over the text that Pith keeps. Like marks, it is painted as a CSS highlight. */
export const SHADING_NAME = 'pith-kept';

/** In Chromium a highlight's style is inherited, which costs far less than one style for every element. */
const ELEMENTS = import.meta.env.MODE === 'firefox' ? '*' : ':root';

export function highlightRule(name: string, declaration: string): string {
  return `${ELEMENTS}::highlight(${name}) { ${declaration}; }`;
}

/** The colour is translucent and the text keeps its own, so that it is legible on light and dark pages. */
export const SHADING_CSS = highlightRule(SHADING_NAME, 'background-color: rgb(22 190 130 / 0.27)');

/** Gives highlights their colours, with a style sheet that the page cannot see. */
export async function insertHighlightStyle(tabId: number, css: string): Promise<void> {
  // Chromium paints highlights from author sheets only, and in Firefox only user sheets reach into shadow roots.
  const origin = import.meta.env.MODE === 'firefox' ? 'USER' : 'AUTHOR';
  const sheet = { target: { tabId, allFrames: true }, css, origin } as const;
  // The old copy is removed so that copies do not pile up. An iframe that Pith may not access stays unstyled.
  const removal = Promise.allSettled([browser.scripting.removeCSS(sheet)]);
  // In Firefox a removal that ended last would leave the highlight with no colour.
  if (import.meta.env.MODE === 'firefox') await removal;
  await Promise.allSettled([browser.scripting.insertCSS(sheet)]);
}
