import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { ESSAY, essay, marksIn } from './support/marks.ts';
import { eventually } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

const MORE = `<p>退潮以后滩涂格外宽阔，渔民正好赶海。</p>
  <pre><code><span style="display: block"><b>def</b> <i>tide</i>(hour):</span><span style="display: block">    <b>return</b> moon.pull(hour)</span></code></pre>
  <p>Slack water. First of its kind.</p><p>Slack water. Second of its kind.</p>
  <p>A <span style="display: inline-block">boxed word</span> and<br>a broken line, with <b>bo</b>ld in it.</p>
  <p>Unseen <span hidden>hidden</span>words and <img src="/dot.png" alt="" width="60" height="60"> a picture.</p>
  <pre>>>> run()
ok
>>> run()
ok</pre><pre># Once more
>>> run()
ok
>>> run()
ok, at last</pre>
  <table><tr><td>Dover<td>6.1<tr><td>Calais<td>7.2</table>`;
/** Each passage is a screen from the next, so that the scroll position tells which one a link has led to. */
const PAGE = `${readFileSync('test/fixtures/pages/marked-code.html', 'utf8').replace('</article>', `${MORE}$&`)}
  <style>article > * { margin-bottom: 1500px }</style>`;

const PASSAGES = [
  ['total = price', 'log(total)'],
  ['x    = 10', 'aligned'],
  ['ends here', 'Another sentence'],
  ['Soft hy', 'words follow'],
  ['Only one', 'stands'],
  ['first line', 'message second'],
  ['在这里', '第二句话'],
  ['Zero', 'space within'],
  ['Ruby', '読む'],
  ['Formula here', 'follows'],
  ['涂格外宽', '涂格外宽'],
  ['def', 'moon.pu'],
  ['Slack water. Second', 'Slack water.'],
  ['boxed', 'ld in'],
  ['Unseen', 'a picture'],
  ['ok\n>>> run()\nok,', 'at last'],
  ['Dover', 'Calais'],
];

inBothBrowsers((browser) => {
  const marks = marksIn(browser);

  test('the link of every kind of passage leads to it', async () => {
    const url = site.add('/links', PAGE);
    await browser.open(url);
    const tops = [];
    for (const [from, to] of PASSAGES) {
      await marks.select(from, to);
      tops.push(await browser.page.evaluate(() => getSelection().getRangeAt(0).getBoundingClientRect().top + scrollY));
      await marks.mark(from, to);
    }
    for (const [place, { fragment }] of (await marks.stored()).entries()) {
      await browser.open(`${url}#:~:text=${fragment}`);
      await eventually(async () => {
        const [top, bottom] = await browser.page.evaluate(() => [scrollY, scrollY + innerHeight]);
        expect(top <= tops[place] && tops[place] <= bottom, decodeURIComponent(fragment)).toBe(true);
      });
    }
  });

  test('once a reworded passage is found, the stored link has its new words', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('Sailors knew', 'explain it.');
    await browser.clip(site.add('/tides', essay(ESSAY.replace('Sailors knew this', 'Sailors knew all this'))));
    await eventually(async () => expect((await marks.stored())[0].fragment).toContain('knew%20all%20this'));
  });
});
