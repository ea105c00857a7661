import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { ESSAY, essay, marksIn } from './support/marks.ts';
import { eventually } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const YELLOW_ON_WHITE = [255, 236, 153];

inBothBrowsers((browser) => {
  const marks = marksIn(browser);

  test('the shortcut marks across paragraphs, paints, and leaves the page as it was', async () => {
    await browser.open(
      site.add('/tides', essay(), { 'content-security-policy': "default-src 'none'; img-src 'self'" }),
    );
    const html = () => browser.page.evaluate(() => document.documentElement.outerHTML);
    const before = await html();
    await marks.mark('the moon ', 'empty to the mud');
    expect(await browser.badge('✓')).toBe('Highlight saved.');
    await marks.isPainted('the moon line up in the sky , and the range grows wide. Harbours then empty to the mud');
    await eventually(async () => expect(await browser.paintedPixels(YELLOW_ON_WHITE)).toBeGreaterThan(2000));
    expect(await html()).toBe(before);

    await marks.comment('See *Newton*');
    const popup = await browser.clip();
    await popup.waitForText('.preview mark', 'the moon line up');
    expect(await popup.text('.preview')).not.toContain('left out');
    const note = await browser.copy(popup);
    expect(note).toContain(
      `and ==the moon *line up* [in the sky](${site.url('/syzygy')}), and the range grows wide.==\n`,
    );
    expect(note).toContain('\n==Harbours then empty to the mud==[^c1], and boats');
    expect(note).toContain('\n[^c1]: See \\*Newton\\*\n');
  });

  test('the popup starts a mode in which dragging and clicking mark, and a picture is marked from its menu', async () => {
    await browser.pick(site.add('/tides', essay()), 'start-marking');
    await marks.says('[role=status]', 'Select text');
    await browser.closePopup();
    await marks.click('[name=next][value=blue]');
    const [from, to] = await marks.select('Sailors knew this');
    await browser.page.evaluate(() => getSelection().removeAllRanges());
    await browser.drag(from, to);
    await marks.isPainted('Sailors knew this', 'blue');
    await marks.says('[role=status]', 'Highlight saved.');
    await browser.pointAt('#chart', true);
    await marks.says('.list', 'A tide chart');
    // The panel's buttons move when the status replaces the longer hint.
    await marks.says('[role=status]', 'Highlight saved.');
    await marks.click('[name=removeMark]');
    await marks.says('[role=status]', 'removed');
    await marks.click('[name=done]');
    await eventually(async () => expect(await browser.page.has('pith-marks')).toBe(false));

    await browser.pickMenuItem('highlight-picture', site.url('/chart.png'));
    await eventually(async () => expect(await marks.stored()).toHaveLength(2));
    expect(await browser.copy(await browser.clip())).toContain(`==![A tide chart](${site.url('/chart.png')})==`);
  });

  test('a mark is commented, recoloured, removed and restored by keyboard', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('The moon pulls');
    await marks.mark('boats lie');
    await browser.runCommand('highlight-selection');
    await marks.hasFocus('textarea');
    await browser.type('later');
    await browser.pressKey('Tab');
    await browser.pressKey('ArrowRight');
    await marks.isPainted('boats lie', 'pink');
    await browser.pressKey('Tab');
    await browser.pressKey('Enter');
    await marks.isPainted('', 'pink');
    await eventually(async () => expect(await marks.stored()).toHaveLength(1));
    await marks.hasFocus('.panel');
    await browser.pressKey('Tab');
    await marks.hasFocus('[name=undo]');
    await browser.pressKey('Enter');
    await eventually(async () => expect((await marks.stored())[1]).toMatchObject({ comment: 'later', color: 'pink' }));

    for (const _ of ['done', 'marking', 'colour', 'list']) await browser.pressKey('Tab');
    await browser.pressKey('ArrowUp');
    await browser.pressKey('Delete');
    await marks.isPainted('');
    await marks.hasFocus('[data-id]');
    await browser.pressKey('Escape');
    await eventually(async () => expect(await browser.page.has('pith-marks')).toBe(false));
    await eventually(async () => expect(await marks.stored()).toMatchObject([{ text: 'boats lie' }]));
  });

  test('a click in the list counts though the panel is updated between press and release', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('The moon pulls');
    await marks.comment('first');
    await marks.mark('boats lie');
    await browser.runCommand('highlight-selection');
    await marks.hasFocus('textarea');
    // The marker syncs, and so updates the panel, whenever the window gets the focus.
    await browser.page.evaluate(() => void setInterval(() => dispatchEvent(new Event('focus')), 100));
    await browser.clickSlowly(await marks.inPanel('[data-id]'), 1000);
    await marks.says('textarea', 'first');
  });

  test('the page’s scripts get neither the keys nor the text of a comment', async () => {
    await browser.open(site.add('/tides', essay()));
    await browser.page.evaluate(() => {
      const script = document.createElement('script');
      script.text = `for (const type of ['keydown', 'keyup', 'beforeinput', 'input'])
        addEventListener(type, (event) => (document.body.dataset.heard += event.key ?? event.data), true);`;
      document.head.append(script);
    });
    await marks.mark('The moon pulls');
    await browser.pointAt('#moon', true);
    await marks.hasFocus('textarea');
    await browser.type('secret');
    await marks.says('.list', 'secret');
    const seen = await browser.page.evaluate(() => ({
      heard: document.body.dataset.heard ?? '',
      frames: window.length,
      root: document.querySelector('pith-marks').shadowRoot,
      isFound: window.find('secret', false, false, true, false, true),
      isInHtml: document.documentElement.outerHTML.includes('secret'),
    }));
    expect(seen).toEqual({ heard: '', frames: 0, root: null, isFound: false, isInHtml: false });
  });

  test('a sandboxed page still takes comments, and says that it can see them', async () => {
    await browser.open(site.add('/boxed', essay(), { 'content-security-policy': 'sandbox allow-scripts' }));
    await marks.mark('The moon pulls');
    await browser.runCommand('highlight-selection');
    await marks.says('[role=alert]', 'can see what you type');
    await browser.type('fine');
    await eventually(async () => expect(await marks.stored()).toMatchObject([{ comment: 'fine' }]));
  });

  test('only your highlights are quotations under their headings, whose links lead back', async () => {
    const filler = '<p style="height: 3000px">A long wait between the tides.</p>';
    await browser.open(site.add('/tides', essay(ESSAY.replace('<h2>潮汐表', `${filler}$&`))));
    await marks.mark('大潮的时候', '正好赶海。');
    await marks.comment('记住');
    await marks.mark('line up', 'in the sky');
    const popup = await browser.clip();
    await popup.click('[name=clipMarks]');
    await popup.waitForText('.notices', 'only your highlights');
    await browser.isHighlighted('Sailors', false);
    const note = await browser.copy(popup);
    const links = Array.from(note.matchAll(/\[↗\]\((.*)\)/g), ([, link]) => link);
    expect(note.slice(note.indexOf('## '))).toBe(
      `## Spring tides\n\n> *line up* [in the sky](${site.url('/syzygy')})\n>\n> [↗](${links[0]})\n\n` +
        `## 潮汐表\n\n> 大潮的时候，退潮后的滩涂格外宽阔，正好赶海。\n>\n> [↗](${links[1]})\n\n记住\n`,
    );
    await browser.closePopup();
    await browser.open(links[1]);
    await eventually(async () => expect(await browser.page.evaluate(() => scrollY)).toBeGreaterThan(2000));
  });

  test('marked text stays in the clip at any threshold, and templates get the list', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('Terms of use');
    await marks.comment('why?');
    const popup = await browser.clip();
    await popup.fill('[type=range]', '1');
    await popup.waitForText('.preview', 'Terms of use');
    expect(await browser.copy(popup)).toMatch(/==\[Terms of use\]\(.*\)==\[\^c1\]/);

    const note = '{% for mark in highlights %}- {{ mark.text }}: {{ mark.comment }}{% endfor %}';
    const template = { id: 'a', name: 'Marks', patterns: ['*'], note, fileName: '' };
    await browser.store({ templates: { version: 1, data: [template] } });
    await browser.runCommand('download-page');
    expect((await browser.takeDownload()).text).toBe(`- [Terms of use](${site.url('/terms')}): why?`);
  });

  test('text in a shadow root and in a frame is marked', async () => {
    site.add('/framed', '<!doctype html><p>Neap tides come between the springs, when the pull is weakest.</p>');
    const widget =
      '<div><template shadowrootmode="open"><p>A bore runs up the river against the current.</p></template></div>';
    await browser.open(site.add('/parts', essay(`${ESSAY}${widget}<iframe src="/framed"></iframe>`)));
    await marks.mark('runs up the river');
    await marks.mark('the pull is weakest');
    const note = await browser.copy(await browser.clip());
    expect(note).toContain('A bore ==runs up the river== against');
    expect(note).toContain('when ==the pull is weakest==.');
  });
});
