import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outputOf } from '../../tools/build/extension.ts';
import { readFiles } from '../../tools/build/zip.ts';
import { inChromium } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { useSite } from './support/site.ts';

/** Each optional feature is known by a string that its code has. */
const OPTIONAL = {
  'the bar': 'barOnKept',
  'the marker': 'markingHint',
  'getting the rest': 'retry-after',
  transcripts: 'WEBVTT',
  'the reading view': 'readingTime',
  'HTML files': "default-src 'none'",
  books: 'epub+zip',
  'drawn formulas': 'tml-display',
  'coloured code': 'before-tokenize',
  'language models': 'chat/completions',
};

const site = useSite();

function featuresIn(code) {
  return Object.keys(OPTIONAL).filter((feature) => code.includes(OPTIONAL[feature]));
}

/** Returns a list that grows with the path of each of the extension's scripts that a tab has loaded. */
async function scriptsOf(tab) {
  const session = await tab.createCDPSession();
  const paths = [];
  session.on(
    'Debugger.scriptParsed',
    ({ url }) => url.startsWith('chrome-extension:') && paths.push(new URL(url).pathname),
  );
  await session.send('Debugger.enable');
  return paths;
}

inChromium((browser) => {
  test('an ordinary clip loads no optional feature', async () => {
    await browser.open(site.add('/tides', article('Tides', prose('tides', 5))));
    const inPage = await scriptsOf(browser.page.tab);
    const popup = await browser.clip();
    await browser.copy(popup);
    const loaded = [...inPage, ...(await scriptsOf(popup.tab))];
    const code = loaded.map((path) => readFileSync(join(outputOf('chrome'), path), 'utf8')).join();

    expect([...new Set(inPage)]).toEqual(['/extension/content/main.js']);
    expect(code).toContain('previewLabel');
    expect(featuresIn(code)).toEqual([]);
    // A string that no script has would prove nothing above.
    const built = Object.entries(await readFiles(outputOf('chrome'))).filter(([path]) => path.endsWith('.js'));
    expect(featuresIn(built.map(([, content]) => Buffer.from(content)).join())).toEqual(Object.keys(OPTIONAL));
  });
});
