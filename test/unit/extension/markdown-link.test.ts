import { expect, test, vi } from 'vitest';
import { markdownLink } from '../../../extension/background/quick-actions.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => ({}));

test('a link to the page has no login and no control code', () => {
  expect(markdownLink('A \x1b[31mtide', 'https://ann:secret@a.test/b')).toBe('[A tide](https://a.test/b)');
  expect(markdownLink('', 'https://ann:secret@a.test/')).toBe('[https://a.test/](https://a.test/)');
});
