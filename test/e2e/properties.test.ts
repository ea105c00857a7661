import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const HEAD = `<meta name="author" content="Ada Marlow"><meta name="keywords" content="sea, 潮汐">
  <meta property="article:published_time" content="2024-03-05T10:00:00+01:00">
  <meta property="article:modified_time" content="2024-04-01T08:00:00Z">`;
const field = (name, control = 'input') => `[data-property=${name}] ${control}`;
const yamlOf = (note) => parse(note.split(/^---$/m)[1]);

inBothBrowsers((browser) => {
  async function openProperties(url?: string) {
    const popup = await browser.clip(url);
    await popup.click('#properties-tab');
    await popup.waitFor('.property');
    return popup;
  }

  test('fields, a remark and a file name lock nothing, and stay with the article', async () => {
    const popup = await openProperties(site.add('/tides', article('Tides', prose('tides'), { head: HEAD })));
    const types = await popup.evaluate(() => [...document.querySelectorAll('.value input')].map(({ type }) => type));
    expect(types).toEqual(['text', 'text', 'text', 'datetime-local', 'date']);
    await popup.fill(field('title'), 'Waves: "a primer"');
    await popup.fill(field('published'), '2024-03-06T11:30');
    await popup.click(field('source', '[name=remove-property]'));
    await popup.click(field('clipped', 'label'));
    await popup.click(field('clipped', '[title="2024-04-01"]'));
    await popup.click('.add [title=tags]');
    await popup.click(field('tags', '[title=潮汐]'));
    await popup.fill(field('tags'), 'half typed');
    await popup.fill('[name=new-property]', 'rating');
    await popup.pressEnterOn('[name=add-property]');
    await popup.fill(field('rating'), '4.5 of 5');
    for (const type of ['date', 'number']) {
      await popup.fill(field('rating', 'select'), type);
      await popup.waitFor(field('rating', `input[type=${type}]`));
    }
    await popup.fill('[name=remark]', 'Compare with [[Moon]]');
    await popup.click('[name=place]');
    await popup.fill('[name=file-name]', 'C# notes');
    await popup.waitForText('[name=place]', 'C＃ notes.md');
    await popup.waitFor('footer > [name=download].primary');
    await popup.waitFor('[name=threshold]:enabled');
    await browser.closePopup();

    const again = await openProperties();
    expect([await again.text('[name=title]'), await again.text(field('rating'))]).toEqual(['Waves: "a primer"', '4.5']);
    await browser.closePopup();
    await browser.runCommand('download-page');
    const { name, text } = await browser.takeDownload();
    expect([name, yamlOf(text)]).toEqual([
      'C＃ notes.md',
      {
        title: 'Waves: "a primer"',
        author: 'Ada Marlow',
        published: '2024-03-06T11:30:00+01:00',
        clipped: '2024-04-01',
        tags: ['潮汐', 'half typed'],
        rating: 4.5,
      },
    ]);
    expect(text).toContain('---\n\n> Compare with [[Moon]]\n\nParagraph 1');
  });

  test('the fields of an edited note are those of its text, and broken front matter is named', async () => {
    const popup = await browser.clip(site.add('/edited', article('Tides')));
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', 'Paragraph 1');
    await popup.fill('[name=note]', '---\nread: false\nzip: 007\n---\nMine');
    await popup.click('#properties-tab');
    await popup.click(field('read'));
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', '---\nread: true\nzip: 007\n---\nMine');
    await popup.fill('[name=note]', '---\nread: [\n---\nMine');
    await popup.click('#properties-tab');
    await popup.waitForText('.panel', 'not valid YAML');
  });
});
