import { parseHTML } from 'linkedom';
import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { expect, test } from 'vitest';
import type { MarkdownOptions } from '../../../src/markdown/types.ts';
import { useChromium } from '../../support/page.ts';

const parser = new MarkdownIt({ html: true }).use(footnotes);
// The parser would hide an unsafe link that a test should see.
parser.validateLink = () => true;

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The note as a reader's app would build it. */
export function rendered(markdown: string) {
  const html = parser.render(markdown).replaceAll('<br>', '<br>\n');
  return parseHTML(`<!doctype html><html><body>${html}</body></html>`).document.body;
}

/** Starts Chromium, and gives a function that converts the whole of a page. */
function useConverter() {
  const browser = useChromium();
  return (html: string, options: MarkdownOptions = {}) =>
    browser.run(
      `<!doctype html>${html}`,
      (engine, style) => {
        const snapshot = engine.takeSnapshot(document);
        return engine.renderBody(snapshot, style);
      },
      options,
    );
}

/** One test for each `[what it shows, page, Markdown]`. */
export function testConversions(rows: [string, string, string][]) {
  const convert = useConverter();
  test.each(rows)('%s', async (_, html, markdown) => {
    expect((await convert(html)).markdown).toBe(markdown);
  });
  return convert;
}
