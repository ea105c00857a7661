import { expect, test } from 'vitest';
import { article, prose } from '../../e2e/support/pages.ts';
import { BUILDS, plainPost, TALK, threadPage } from '../../support/threads.ts';
import { openPage } from './samples.ts';

const COMMENTED = article('Otters', prose('otters'), {
  after: TALK.map((said) => plainPost(said, '', 'comment')).join(''),
});

test('the choice of comments outlasts the popup, on that page alone', () => {
  const first = openPage(COMMENTED);
  expect(first.view()).toMatchObject({ comments: false, commentCount: 4, toRemember: [] });
  first.choices.choose({ comments: true });
  expect(first.view()).toMatchObject({ comments: true, toRemember: [{ code: 'planComments' }], corrections: 0 });
  expect(openPage(COMMENTED, { url: first.url }).note()).toContain('## Comments');
  expect(openPage(COMMENTED).note()).not.toContain('## Comments');
});

test('a post is one item of the preview, kept or dropped, and its boilerplate is not listed as left out', () => {
  const { choices, rendering } = openPage(threadPage(BUILDS['plain boxes'](TALK)));
  const itemsAmongPosts = () => {
    const items = rendering.preview().items.filter(({ blocks }) => blocks.length > 0);
    return items.slice(
      items.findIndex(({ leftOut }) => !leftOut),
      items.findLastIndex(({ leftOut }) => !leftOut) + 1,
    );
  };
  const [, second, third] = itemsAmongPosts();
  expect(itemsAmongPosts()).toHaveLength(4);
  choices.correct([...second.blocks, ...third.blocks], false);
  expect(itemsAmongPosts().map(({ removed }) => removed)).toEqual([undefined, 'correction', 'correction', undefined]);
  expect(itemsAmongPosts()[1].blocks).toEqual(second.blocks);
});
