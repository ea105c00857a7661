import { phrase } from '../../i18n/phrase.ts';
import { type Settings, settingsRecord } from '../../storage/settings.ts';
import type { Destination, MenuItem, PopupOutlet } from '../destination.ts';

type ObsidianTarget = 'obsidian-new' | 'obsidian-append' | 'obsidian-daily';

/** Windows hands an app no more than about 2,048 characters of an address. */
const MAX_URL_LENGTH = 2000;

export const menu: MenuItem[] = [
  menuItem('obsidian-new', () => phrase('obsidianNew')),
  menuItem('obsidian-append', ({ obsidian: { appendTo } }) =>
    appendTo.trim() ? phrase('obsidianAppendTo', appendTo) : phrase('obsidianAppend'),
  ),
  menuItem('obsidian-daily', () => phrase('obsidianDaily')),
];

function menuItem(target: ObsidianTarget, label: MenuItem['label']): MenuItem {
  const destination: Destination<PopupOutlet> = async (outlet, { note, fileName }) => {
    const { value: settings } = await settingsRecord.read();
    const { url, usesClipboard } = obsidianLink(target, settings.obsidian, fileName, note);
    if (usesClipboard) await outlet.copy(note);
    return { outcome: 'handed-over', summary: phrase('obsidianHandedOver'), finish: () => outlet.openApp(url) };
  };
  return { name: target, group: 'apps', label, runsIn: 'popup', destination };
}

/** An address in Obsidian's URI scheme. A note too long for it must be put on the clipboard. */
export function obsidianLink(
  target: ObsidianTarget,
  { vault, folder, appendTo }: Settings['obsidian'],
  fileName: string,
  note: string,
): { url: string; usesClipboard: boolean } {
  // These would break links to the note.
  const name =
    fileName
      .replace(/\.md$/, '')
      .replace(/[#^[\]|]/g, '')
      .trim() || 'Untitled';
  const path = (target === 'obsidian-append' && cleanPath(appendTo)) || cleanPath(`${folder}/${name}`);
  const parameters = [
    vault.trim() && `vault=${encode(vault.trim())}`,
    // With `name`, Obsidian uses its own folder for new notes.
    target !== 'obsidian-daily' && `${target === 'obsidian-new' && path === name ? 'name' : 'file'}=${encode(path)}`,
    target !== 'obsidian-new' && 'append=true',
  ].filter(Boolean);
  const start = `obsidian://${target === 'obsidian-daily' ? 'daily' : 'new'}?${parameters.join('&')}`;
  const url = `${start}&content=${encode(note.slice(0, MAX_URL_LENGTH))}`;
  const usesClipboard = url.length > MAX_URL_LENGTH;
  return { url: usesClipboard ? `${start}&clipboard=true` : url, usesClipboard };
}

function cleanPath(path: string): string {
  return path
    .split(/[/\\]/)
    .map((segment) => segment.trim())
    .filter(Boolean)
    .join('/');
}

/** Half of a surrogate pair would make `encodeURIComponent` throw. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
}
