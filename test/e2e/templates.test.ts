import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { obsidianTemplate, RECIPE } from '../support/data-pages.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { article } from './support/pages.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const fieldsOf = (note) => parse(note.split(/^---\n/m)[1]);
const stored = (...list) => ({
  templates: {
    version: 1,
    data: list.map((each, place) => ({
      id: `t${place}`,
      name: `T${place}`,
      patterns: ['*'],
      fileName: '{{title}}',
      ...each,
    })),
  },
});

const COOKING = obsidianTemplate(
  '{{"Sum it up"}}{{schema:recipeIngredient|list:task}}\n\n{{selectorHtml:.notes|remove_html:(".ad")|markdown}}',
  [
    ['cooks', 'multitext', '{{schema:author[*].name|wikilink|join}}'],
    ['price', 'number', '{{selector:.price}}'],
  ],
  {
    name: 'Cooking',
    triggers: ['/\\/tofu(?!\\d)/'],
    noteNameFormat: 'Cook {{title|lower}}',
    path: 'Food/{{schema:recipeCuisine}}',
  },
);

inBothBrowsers((browser) => {
  async function importFiles(files) {
    await browser.options.click('nav [name=templates]');
    await browser.pickFiles('obsidian-files', files);
    await browser.options.waitFor('.report p');
    return browser.options.text('.report');
  }

  test('a starter is one click, and is picked by what the page is', async () => {
    await browser.options.click('nav [name=templates]');
    await browser.options.click('[name=starter-recipe]');
    await browser.options.waitFor('[name=starter-recipe]:disabled');

    const popup = await browser.clip(site.add('/tofu', RECIPE));
    await popup.waitForText('.preview', '400 g tofu [soft]');
    const note = await browser.copy(popup);
    expect(fieldsOf(note)).toMatchObject({
      author: ['李明', 'Ada King, Jr.'],
      minutes: 65,
      image: site.url('/tofu.png'),
    });
    expect(note).toContain('The tide rises');
    expect(fieldsOf(await browser.copy(await browser.clip(site.add('/news', article('News')))))).not.toHaveProperty(
      'minutes',
    );
  });

  test('the selection, a selector and the lead image reach a note, under a strict content policy', async () => {
    await browser.store(
      stored({
        note: '![]({{ image }})\n\n{{ selection }}\n\n{{ ".price" | select_markdown }} {{ ".notes" | select_markdown }}',
      }),
    );
    await browser.open(
      site.add('/strict', RECIPE, {
        'content-security-policy': "script-src 'none'; require-trusted-types-for 'script'",
      }),
    );
    await browser.page.evaluate(() => getSelection().selectAllChildren(document.querySelector('.cast li')));
    const popup = await browser.clip();
    await popup.click('[name=more]');
    await popup.click('#more [name=images]');
    const files = unzipSync((await browser.takeDownload()).bytes);
    const image = Object.keys(files).find((name) => name.endsWith('.png'));
    expect(Buffer.from(files['Mapo tofu.md']).toString()).toBe(
      `![](${image})\n\n- [Ada](${site.url('/ada')})\n\nabout **¥1,299.50** ## Notes\n\nServe it *hot*.\n\nBuy now`,
    );
  });

  test("the page's variables can be searched, and a click copies one", async () => {
    const popup = await browser.pick(site.add('/tofu', RECIPE), 'variables');
    await popup.waitForText('.variables', 'Hot & numbing');
    await popup.fill('[name=variable-search]', 'KCAL');
    await popup.waitForText('.variables', 'numbing', false);
    await popup.click('.variables button');
    await popup.waitForText('.variables [role=status]', 'Copied');
    expect(await browser.clipboard()).toBe('{{ schema.Recipe.nutrition.calories }}');
    await popup.fill('[name=variable-search]', '.cast a');
    await popup.waitForText('.variables', '{{ ".cast a" | select_all }}Ada, Bo');
  });

  test('the editor tries a template on a page that Pith was opened on', async () => {
    await browser.clip(site.add('/tofu', RECIPE));
    await browser.closePopup();
    const { options } = browser;
    await options.click('nav [name=templates]');
    await options.click('#templates [name=add]');
    await options.fill('[name=note]', '{{ schema.Recipe.publisher }} at {{ ".price" | select | number }}');
    await options.waitForText('.sample pre', 'Kitchen, Inc. at 1299.5');
    await options.waitForText('.variables', '240 kcal');
    await options.fill('[name=note]', '{{ clipped | date: "YYYY-MM-DD" }}');
    await options.waitForText('.sample .error', 'Write “%Y-%m-%d”');
    await options.fill('[name=previewPage]', '');
    await options.waitForText('.sample b', 'Tides');
    await options.click('#templates [name=cancel]');
    await options.waitFor('#templates [name=add]');
    expect(await options.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(true);
  });

  test("Obsidian Web Clipper's files are imported, each with word of what does not carry over", async () => {
    const daily = obsidianTemplate('{{content}}', [], { name: 'Daily', behavior: 'prepend-daily' });
    const log = obsidianTemplate('{{url}}', [], { name: 'Log', behavior: 'append-specific', path: '' });
    const report = await importFiles({
      'cooking.json': JSON.stringify(COOKING),
      'settings.json': JSON.stringify({
        template_list: ['a', 'b', 'c'],
        template_a: daily,
        template_b: log,
        template_c: COOKING,
      }),
      'cut.json': '{"name": "x',
    });
    for (const said of [
      'Imported: Cooking',
      'Its prompts need a language model',
      'Already imported: Cooking',
      'Not imported: cut.jsonThe file is not JSON',
    ])
      expect(report).toContain(said);
    expect((await browser.storage()).templates.data).toMatchObject([
      { name: 'Cooking', destination: 'obsidian-new', folder: 'Food/{{schema:recipeCuisine}}' },
      { name: 'Daily', destination: 'obsidian-prepend-daily' },
      { name: 'Log', destination: 'obsidian-append', folder: '/' },
    ]);
  });

  test('an imported template stays editable, and fills a note from the popup and from a shortcut', async () => {
    await importFiles({ 'cooking.json': JSON.stringify(COOKING) });
    const { options } = browser;
    await options.click('#templates [name=edit]');
    await options.fill('[name=property-name-1]', 'cost');
    await options.waitForText('.sample pre', 'cost:');
    await options.click('#templates [name=save]');
    await options.waitFor('#templates .entry');

    const popup = await browser.clip(site.add('/tofu', RECIPE));
    await popup.waitForText('.preview', 'does not use the shaded text');
    const note = await browser.copy(popup);
    expect(fieldsOf(note)).toEqual({ cooks: ['[[李明]]', '[[Ada King, Jr.]]'], cost: 1299.5 });
    expect(note).toContain(
      '---\n- [ ] 400 g tofu \\[soft\\]\n- [ ] Salt & \\*pepper\\*\n\n## Notes\n\nServe it *hot*.\n',
    );
    await browser.closePopup();
    await browser.runCommand('download-page');
    expect(await browser.takeDownload()).toMatchObject({ name: 'Cook mapo tofu.md', text: note });
  });

  test('a slow expression is given up, in a trigger and in a filter, and costs no clip', async () => {
    const slow = '/(.*.*)*!!!/';
    await browser.store(
      stored({ patterns: [slow], note: 'Never' }, { language: 'obsidian', note: `{{content|replace:"${slow}":""}}` }),
    );
    const popup = await browser.clip(site.add(`/${'a'.repeat(60)}`, article('Slow')));
    await popup.waitForText('main', 'took too long');
    expect(await browser.copy(popup)).toContain('Paragraph 5 on Slow');
    await popup.waitForText('main', 'takes too long');
  });
});
