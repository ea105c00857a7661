import { expect, test, vi } from 'vitest';
import { Highlighter } from '../../../extension/content/highlighter.ts';
import { Session } from '../../../extension/content/session.ts';
import { parseDocument } from '../../../src/node/document.ts';
import { postOn } from '../../e2e/support/pages.ts';
import { SETUP } from './samples.ts';

vi.mock('../../../extension/content/highlighter.ts');
vi.mock('../../../extension/content/selected-range.ts');
vi.mock('../../../extension/messaging/background-api.ts', () => ({ callBackground: async (_, rule) => rule }));

test('a rule that is stored after the session has closed does not bring the highlight back', async () => {
  vi.stubGlobal('document', parseDocument(postOn('otters')));
  vi.stubGlobal('location', { href: 'https://example.com/otters' });
  const session = new Session(SETUP, true, false);
  const remembering = session.remember();
  session.close();
  await remembering;
  expect(Highlighter.prototype.show).toHaveBeenCalledOnce();
});
