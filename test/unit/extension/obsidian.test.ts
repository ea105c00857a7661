import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { obsidianLink } from '../../../extension/save/destinations/obsidian.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

const UNSET = { vault: '', folder: '', appendTo: '' };

test.each([
  ['obsidian-new', UNSET, 'new?name=C%20notes'],
  ['obsidian-new', { ...UNSET, vault: 'A&B', folder: '\\Clips\\Web/' }, 'new?vault=A%26B&file=Clips%2FWeb%2FC%20notes'],
  ['obsidian-append', UNSET, 'new?file=C%20notes&append=true'],
  ['obsidian-append', { ...UNSET, folder: 'Clips', appendTo: 'Inbox' }, 'new?file=Inbox&append=true'],
  ['obsidian-daily', { ...UNSET, folder: 'Clips' }, 'daily?append=true'],
] as const)('%s with %j', (target, settings, expected) => {
  expect(obsidianLink(target, settings, 'C# [notes].md', 'a+b').url).toBe(`obsidian://${expected}&content=a%2Bb`);
});

test('a note is in the address whole, or else goes by the clipboard', () => {
  const notes = fc
    .tuple(fc.string({ unit: 'grapheme' }), fc.nat(2500))
    .map(([text, length]) => 'a'.repeat(length) + text);
  fc.assert(
    fc.property(notes, (note) => {
      const { url, usesClipboard } = obsidianLink('obsidian-new', UNSET, 'Note.md', note);
      expect(url.length).toBeLessThanOrEqual(2000);
      expect(new URL(url).searchParams.get('content')).toBe(usesClipboard ? null : note);
    }),
    { seed: 1 },
  );
});
