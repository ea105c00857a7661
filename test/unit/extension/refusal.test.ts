import { expect, test } from 'vitest';
import { explainRefusal } from '../../../extension/messaging/refusal.ts';

test.each([
  ['https://chromewebstore.google.com/detail/x', '', 'errorStore'],
  ['https://addons.mozilla.org/en-US/firefox/', '', 'errorStore'],
  [undefined, 'The extensions gallery cannot be scripted.', 'errorStore'],
  ['about:blank', '', 'errorBlank'],
  [undefined, 'Cannot access contents of the page.', 'errorBlankOrFile'],
  ['file:///papers/tides.PDF#page=2', '', 'errorPdf'],
  ['file:///notes/page.html', '', 'errorFileAccess'],
  ['https://example.com/gallery', 'Cannot access contents of url "https://example.com/gallery".', 'errorProtected'],
])('%s, refused with "%s", gives %s', (url, complaint, key) => {
  expect(explainRefusal(url, complaint, false)).toBe(key);
});
