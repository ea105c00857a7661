import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';

const browser = useChromium();

// Trees are built through the DOM, so they nest in ways that no parser would allow.
const TAGS =
  `div p span a b em code pre h1 h2 ul ol li dl dt dd table tbody tr td th caption blockquote figure figcaption img br hr
  details summary article nav aside form button input sup ruby rt math svg slot iframe video x-card`.split(/\s+/);
const ATTRIBUTES = [
  ['class', 'comments'],
  ['class', 'katex'],
  ['class', 'highlight language-js'],
  ['class', 'footnotes'],
  ['id', 'fn1'],
  ['href', '#fn1'],
  ['href', 'http://['],
  ['colspan', '3'],
  ['rowspan', '0'],
  ['start', '-1'],
  ['hidden', ''],
  ['style', 'display:flex'],
  ['style', 'display:inline'],
  ['style', 'white-space:pre-wrap'],
  ['style', 'visibility:hidden'],
];
const text = fc.oneof(
  fc.lorem({ mode: 'sentences', maxCount: 3 }),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
  fc.constantFrom(' ', '\n\n', '1', '今天的风很大，渡轮停航了。', 'Advertisement', '© 2025'),
);
const { element } = fc.letrec((tie) => ({
  node: fc.oneof({ maxDepth: 5, depthSize: 'large' }, text, tie('element'), tie('element')),
  element: fc.record({
    tag: fc.constantFrom(...TAGS),
    attributes: fc.array(fc.constantFrom(...ATTRIBUTES), { maxLength: 2 }),
    children: fc.array(tie('node'), { maxLength: 4 }),
  }),
}));

test('on any tree: no throw, no change to the page, the same output twice, and less text at a higher threshold', async () => {
  const pages = fc.sample(fc.array(element, { minLength: 1, maxLength: 5 }), { seed: 20, numRuns: 150 });
  const violations = await browser.run(
    '<!doctype html><title>Random</title><body>',
    (engine, trees) => {
      const build = (node) => {
        if (typeof node === 'string') return node;
        const built = document.createElement(node.tag);
        for (const [name, value] of node.attributes) built.setAttribute(name, value);
        built.append(...node.children.map(build));
        return built;
      };
      const observer = new MutationObserver(() => {});
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      return trees.flatMap((tree) => {
        document.body.replaceChildren(...tree.map(build));
        observer.takeRecords();
        const found = [];
        const snapshot = engine.takeSnapshot(document);
        for (const method of ['smart', 'density']) {
          const scores = new engine.Clipper(snapshot).scores(method);
          let before = scores.keptAt(0);
          if (before.includes(0)) found.push(`${method} drops text at 0`);
          const length = (kept) =>
            snapshot.blocks.reduce((sum, block) => sum + kept[block.index] * block.text.length, 0);
          for (let step = 1; step <= 10; step++) {
            const kept = scores.keptAt(step / 10);
            // The density rule can move to another, smaller element.
            const grows =
              method === 'smart' ? kept.some((flag, index) => flag > before[index]) : length(kept) > length(before);
            if (grows) found.push(`${method} grows at ${step / 10}`);
            engine.renderBody(snapshot, {}, kept);
            before = kept;
          }
          const clip = () => JSON.stringify(engine.clip(document, { method }));
          const first = clip();
          if (clip() !== first) found.push(`${method} is not repeatable`);
        }
        if (observer.takeRecords().length > 0) found.push('the page changed');
        return found.map((violation) => `${violation}: ${document.body.innerHTML}`);
      });
    },
    pages,
  );
  expect(violations).toEqual([]);
});
