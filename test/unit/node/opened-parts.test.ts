// The light DOM has fewer methods than a browser's, which the types do not show.
import { expect, test } from 'vitest';
import { clipHtml } from '../../../src/node/index.ts';

test.each([
  ['an empty anchor', '<p>We pruned<a id=x style="display:block"></a> in winter.</p>', 'We pruned in winter.'],
  ['a hidden task box', '<ul><li><input type=checkbox checked hidden> Saw</ul>', '- [x] Saw'],
  ['the hidden body of a details', '<details><summary>Tools</summary><div hidden>A saw.</div></details>', 'A saw.'],
  [
    'tabs that take turns with their panels',
    '<div class=tabs><button>Saw</button><div>Cut.</div><button>Axe</button><div hidden>Chop.</div></div>',
    '**Axe**\n\nChop.',
  ],
])('%s is read in Node', async (_, html, markdown) => {
  expect((await clipHtml(html, { threshold: 0 })).markdown).toContain(markdown);
});
