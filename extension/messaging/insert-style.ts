import browser from 'webextension-polyfill';

/** Gives highlights their colours, with a style sheet that the page cannot see. */
export async function insertHighlightStyle(tabId: number, css: string): Promise<void> {
  // Chromium paints highlights from author sheets only, and in Firefox only user sheets reach into shadow roots.
  const origin = import.meta.env.MODE === 'firefox' ? 'USER' : 'AUTHOR';
  const sheet = { target: { tabId, allFrames: true }, css, origin } as const;
  // Without the removal each opening would add a copy. A frame that is closed to Pith just goes without.
  const removal = Promise.allSettled([browser.scripting.removeCSS(sheet)]);
  // In Firefox a removal that ended last would leave the highlight with no colour.
  if (import.meta.env.MODE === 'firefox') await removal;
  await Promise.allSettled([browser.scripting.insertCSS(sheet)]);
}
