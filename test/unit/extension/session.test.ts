import { beforeEach, expect, test, vi } from 'vitest';
import { Memories } from '../../../extension/content/memory.ts';
import { Session } from '../../../extension/content/session.ts';
import { Shading } from '../../../extension/content/shading.ts';
import { callBackground } from '../../../extension/messaging/background-api.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { postOn } from '../../e2e/support/pages.ts';
import { CONFIG } from './samples.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/content/shading.ts');
vi.mock('../../../extension/in-page/page-watch.ts');
vi.mock('../../../extension/in-page/selected-ranges.ts', () => ({ selectedRanges: () => [] }));
vi.mock('../../../extension/messaging/background-api.ts', () => ({
  callBackground: vi.fn(async (_, rule) => ({ after: rule })),
}));

beforeEach(() => {
  vi.clearAllMocks();
  vi.stubGlobal('document', parseDocument(postOn('otters')));
});

test('a rule that is stored after the session has closed does not bring the shading back', async () => {
  const session = new Session(CONFIG, { isShown: true }, new Memories());
  const remembering = session.remember();
  session.close();
  await remembering;
  expect(Shading.prototype.show).toHaveBeenCalledOnce();
});

test('a rule that cannot be stored changes nothing', async () => {
  const session = new Session(CONFIG, { isShown: true }, new Memories());
  session.choices.choose({ threshold: 0.2 });
  const before = session.view();
  callBackground.mockRejectedValueOnce(new Error('Full'));
  await expect(session.remember()).rejects.toThrow('Full');
  expect(session.view()).toEqual(before);
});
