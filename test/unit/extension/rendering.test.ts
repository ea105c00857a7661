import { expect, test, vi } from 'vitest';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { contentOf } from '../../../extension/save/content.ts';
import { DEFAULT_STYLE } from '../../../src/markdown/types.ts';
import { article, postOn, prose } from '../../e2e/support/pages.ts';
import { openPage, ruleOf } from './samples.ts';

const POST = postOn('otters');

test('the preview and the capture share one conversion, until the choices change', () => {
  const { choices, rendering, correct } = openPage(POST);
  const render = vi.spyOn(choices.page.clipper, 'render');
  const items = rendering.preview().items.filter(({ leftOut }) => !leftOut);
  expect(contentOf(rendering.capture({}))).toBe(items.map(({ source }) => source).join('\n\n'));
  expect(render).toHaveBeenCalledOnce();
  correct('Paragraph 2 on otters', false);
  expect(contentOf(rendering.capture({}))).not.toContain('Paragraph 2 on otters');
});

test('the preview has a removed block in its place, with the reason', () => {
  const { rendering, correct, blockWith } = openPage(POST, { rule: ruleOf({ drop: ['#p3'] }) });
  correct('Paragraph 2 on otters', false);
  const { items } = rendering.preview();
  const first = items.findIndex(({ source }) => source.startsWith('Paragraph 1 on otters'));
  expect(items.slice(first + 1, first + 3)).toMatchObject([
    { removed: 'correction', blocks: [blockWith('Paragraph 2 on otters')] },
    { removed: 'rule', source: expect.stringMatching(/^Paragraph 3 on otters/) },
  ]);
});

const greyLines = ({ rendering }) =>
  rendering.preview().items.flatMap(({ leftOut }) => (leftOut ? [leftOut.map(({ text }) => text)] : []));

test('the preview marks what is left out of the body, but not the title, the menu or a share bar', () => {
  const links = Array.from({ length: 30 }, (_, at) => `<li><a href="/${at}">Section ${at}</a></li>`).join('');
  const share = '<div class="share"><a href="/mail">Mail this</a><div><a href="/print">Print this</a></div></div>';
  const advert = '<div class="advert"><div>Advertisement</div><div><a href="/traps">Buy traps</a></div></div>';
  const page = openPage(`<title>Moles</title><nav><ul>${links}</ul></nav>
    <article><h1>Moles</h1>${prose('moles')}${share}${advert}${prose('hills')}</article>`);
  expect(greyLines(page)).toEqual([['Advertisement', 'Buy traps']]);
  const { items } = page.rendering.preview();
  expect(items[items.findLastIndex(({ leftOut }) => leftOut) + 1].source).toMatch(/^Paragraph 1 on hills/);
  page.correct('Buy traps', true);
  expect(greyLines(page)).toEqual([['Advertisement']]);
});

test('text that the document drops has a grey line, and stays restored once a rule is remembered', () => {
  const aside = 'which nobody has seen above ground';
  const page = openPage(
    postOn('moles').replace('begins here,', `<span class="material-icons">${aside}</span> begins here,`),
  );
  expect(greyLines(page)).toContainEqual([aside]);
  expect(page.note()).not.toContain(aside);
  page.correct(aside, true);
  expect(page.note()).toContain(`Paragraph 1 on moles ${aside} begins here,`);
  expect(greyLines(page)).not.toContainEqual([aside]);
  page.correct('Our course', false);
  page.remember();
  expect(page.note()).toContain(aside);
});

test('the view and a capture both warn of rows that are not drawn', () => {
  const rows = [1, 2, 3].map((day) => `<li aria-setsize="90">On day ${day} we dug until the rain came.</li>`);
  const { view, rendering } = openPage(article('Moles', `${prose('moles')}<ul>${rows.join('')}</ul>${prose('hills')}`));
  expect(view().unread).toEqual([uiMessage('unreadRowsCounted', 3, 90)]);
  expect(rendering.capture({}).warnings).toEqual(view().unread);
});

test('links by reference are inline in the preview alone', () => {
  const html = article('Links', prose('<a href="/sea">the sea</a>'));
  const { rendering, note } = openPage(html, { style: { ...DEFAULT_STYLE, links: 'reference' } });
  expect(note()).toMatch(/\[the sea\]\[\d+\]/);
  expect(rendering.preview().items.findLast(({ leftOut }) => !leftOut).source).toContain(
    '[the sea](https://example.com/sea)',
  );
});

test('with nothing kept, only an edited note can be captured', () => {
  const { choices, rendering } = openPage(POST);
  choices.choose({ method: 'density', threshold: 1 });
  expect(() => rendering.capture({})).toThrow(expect.objectContaining({ reason: uiMessage('errorNothingKept') }));
  expect(rendering.capture({ note: 'Mine' })).toMatchObject({ document: [], draft: { note: 'Mine' } });
});

test('only a whole page is fingerprinted, and only while repeats are looked for', () => {
  expect(openPage(POST).rendering.capture({}).fingerprint).toBeUndefined();
  const { choices, rendering } = openPage(POST, { fingerprints: [], selected: '<p>One</p>' });
  expect(rendering.capture({}).fingerprint.blocks).not.toEqual([]);
  choices.choose({ selectionOnly: true });
  expect(rendering.capture({}).fingerprint).toBeUndefined();
});

test('what a rule takes out of a block is not in the excerpt of that block', () => {
  const html = article('Badges', `${prose('badges')}<p>It ends <b class="badge">NEW</b> here, and that is all.</p>`);
  const { choices, rendering, correct } = openPage(html, { rule: ruleOf({ drop: ['.badge'] }) });
  choices.choose({ threshold: 0 });
  correct('It ends', false);
  expect(rendering.preview().items.find(({ removed }) => removed).source).toBe('It ends here, and that is all.');
});
