import { describe, expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { paragraphs, STORY, sitePage } from '../support/site.ts';

const browser = useChromium();
const STORY_PAGE = sitePage(paragraphs(STORY));
const clip = (html: string, contentType?: string) =>
  browser.run(html, (engine) => engine.clip(document), undefined, contentType ? { contentType } : {});
const withScript = (script: string) =>
  `${STORY_PAGE}<script>const body = document.querySelector('.d'); ${script}</script>`;
const count = (html: string, text: string) =>
  browser.run(html, (engine, wanted) => engine.clip(document).markdown.split(wanted).length - 1, text);

describe('huge pages lose nothing', () => {
  test('200,000 elements', async () => {
    const html = withScript(`body.innerHTML = Array.from({ length: 40000 }, (_, n) =>
      '<p>Crossing ' + n + ' was <b>calm</b>, with <i>light</i> wind and <span>good</span> <span>visibility</span> all the way.</p>').join('')`);
    expect(await count(html, 'all the way')).toBe(40_000);
  });

  test('a 5 MB text node', async () => {
    expect(
      await count(
        withScript("body.children[1].textContent = 'The tide came in, and went out again. '.repeat(140000)"),
        'tide',
      ),
    ).toBe(140_000);
  });

  test.each(['div', 'blockquote', 'b'])('%s nested 5,000 deep', async (tag) => {
    // Chromium cannot lay out such a tree, so it is skipped from rendering.
    const html =
      withScript(`const moved = [...body.children]; let inner = body; body.style.contentVisibility = 'hidden';
      for (let n = 0; n < 5000; n++) inner = inner.appendChild(document.createElement('${tag}'));
      inner.append(...moved)`);
    const { text } = await clip(html);
    for (const paragraph of STORY) expect(text).toContain(paragraph);
  });

  test('a cell that spans 100,000 columns', async () => {
    const table = '<table><tr><th>Boat<th>Year<tr><td colspan=100000 rowspan=100000>Sold for scrap</table>';
    const { markdown } = await clip(sitePage(paragraphs(STORY.slice(0, 2)) + table + paragraphs(STORY.slice(2))));
    expect(markdown).toContain('Sold for scrap');
    expect(markdown.length).toBeLessThan(2000);
  });

  test('a 10 MB data: image', async () => {
    const html = withScript(
      "body.children[1].append(Object.assign(new Image(600, 400), { src: 'data:image/png;base64,' + 'AAAA'.repeat(2500000) }))",
    );
    expect(await count(html, 'AAAA'.repeat(250_000))).toBe(10);
    expect(await count(html, STORY[3])).toBe(1);
  });

  test('a very long class name and title', async () => {
    const { text } = await clip(
      withScript("body.className = 'wide-'.repeat(400000); document.title = 'Ferry - '.repeat(200000)"),
    );
    for (const paragraph of STORY) expect(text).toContain(paragraph);
  });
});

test('more than 500,000 elements are refused, with the limit named', async () => {
  const html = withScript("body.hidden = true; body.innerHTML = '<i></i>'.repeat(500001)");
  await expect(clip(html)).rejects.toThrow('more than 500,000 elements');
});

describe('unusual documents', () => {
  const [first] = STORY;
  test.each([
    [
      'no body',
      `${STORY_PAGE}<script>document.body.replaceWith(document.querySelector('article'))</script>`,
      'text/html',
    ],
    [
      'a frameset',
      `<frameset><frame></frameset>`.replace(
        '<frameset>',
        `<script>onload = () => { frames[0].document.body.innerHTML = '${paragraphs(STORY)}' }</script><frameset>`,
      ),
      'text/html',
    ],
    [
      'XHTML',
      `<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Ferry</title></head><body><p><![CDATA[${first}]]></p></body></html>`,
      'application/xhtml+xml',
    ],
    ['SVG', `<svg xmlns="http://www.w3.org/2000/svg"><text y="20">${first}</text></svg>`, 'image/svg+xml'],
    ['plain text', STORY.join('\n\n'), 'text/plain'],
    [
      'broken JSON-LD',
      `${STORY_PAGE}<script type="application/ld+json">{"@type": [null, {</script><script type="application/ld+json">null</script>`,
      'text/html',
    ],
    [
      'malformed URLs',
      `<base href="http://["><link rel=canonical href="//:">${sitePage(`${paragraphs(STORY)}<a href="http://%#%">x</a><img src="https://[" srcset=", ,">`)}`,
      'text/html',
    ],
  ])('%s', async (_, html, contentType) => {
    expect((await clip(html, contentType)).text).toContain(first);
  });

  test('an empty document gives an empty clip, and one with no root says so', async () => {
    expect((await clip('')).markdown).toBe('');
    await expect(clip('<script>document.documentElement.remove()</script>')).rejects.toThrow('The page is empty.');
  });
});

test('controls and images named like DOM properties change nothing', async () => {
  const names =
    `firstChild nextSibling childNodes children nodeType localName tagName attributes getAttribute getAttributeNames shadowRoot
    style id className parentNode ownerDocument textContent body documentElement title URL baseURI defaultView querySelector
    querySelectorAll getElementsByTagName createElement implementation`.split(/\s+/);
  const traps = names.map((name) => `<input type=hidden name=${name}><img hidden name=${name}>`).join('');
  expect(await clip(sitePage(`<form>${traps}${paragraphs(STORY)}</form>`))).toEqual(
    await clip(sitePage(`<form>${paragraphs(STORY)}</form>`)),
  );
});
