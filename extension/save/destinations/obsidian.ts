import { uiMessage } from '../../i18n/ui-message.ts';
import { type Settings, settingsRecord } from '../../storage/settings.ts';
import { withJoinedTags } from '../compose.ts';
import type { Destination, Notes } from '../destination.ts';
import { asOneNote, asSections, nameForSeveral } from '../multiple-notes.ts';
import { pathToAppend } from '../paths.ts';
import { interrupt, type User } from '../user.ts';

type Action = 'new' | 'append' | 'daily';

/** Windows hands an app no more than about 2,048 characters of an address. */
const MAX_URL_LENGTH = 2000;

/** Several notes are sent as one, since Obsidian does not report when it has read the clipboard. */
export function obsidian(action: Action): Destination {
  return async ({ openApp = interrupt(), copy, user }, notes) => {
    const settings = (await settingsRecord.readOrThrow()).obsidian;
    const texts = await Promise.all(notes.map(withJoinedTags));
    const content = action === 'new' ? asOneNote(texts) : `\n${asSections(texts)}`;
    const start = await addressFor(action, settings, notes);
    const whole = `${start}&content=${encode(content.slice(0, MAX_URL_LENGTH))}`;
    if (whole.length <= MAX_URL_LENGTH)
      return { outcome: 'handed-over', summary: uiMessage('obsidianSent'), finish: () => openApp(whole) };

    if (!settings.mayUseClipboard) await askAboutClipboard(user);
    await copy(content);
    const summary = uiMessage('twoSentences', uiMessage('obsidianSent'), uiMessage('clipboardReplaced'));
    return { outcome: 'handed-over', summary, finish: () => openApp(`${start}&clipboard=true`) };
  };
}

/** Builds the `obsidian://` URL, without the note's content. */
async function addressFor(
  action: Action,
  { vault, folder, appendTo }: Settings['obsidian'],
  notes: Notes,
): Promise<string> {
  const note = notes.length === 1 ? notes[0] : { ...notes[0], folder: undefined, fileName: nameForSeveral() };
  const parameters = [
    vault.trim() && `vault=${encode(vault.trim())}`,
    action !== 'daily' && (await locate(note, folder, action === 'append' ? appendTo : '')),
    action !== 'new' && 'append=true',
  ];
  return `obsidian://${action === 'daily' ? 'daily' : 'new'}?${parameters.filter(Boolean).join('&')}`;
}

/** Obsidian resolves `file` from the vault's root, and `name` from its own folder for new notes. */
async function locate(note: Notes[0], folder: string, appendTo: string): Promise<string> {
  const path = await pathToAppend(note, folder, appendTo);
  const isLeftToObsidian = path.length === 1 && !appendTo.trim();
  return `${isLeftToObsidian ? 'name' : 'file'}=${encode(path.join('/').replace(/\.md$/i, ''))}`;
}

async function askAboutClipboard(user: User): Promise<void> {
  const answer = await user.choose({
    text: uiMessage('obsidianTooLong'),
    answers: ['useClipboard', 'alwaysUseClipboard'],
    instead: ['folder'],
  });
  if (answer !== 'alwaysUseClipboard') return;
  await settingsRecord.update((stored) => ({ ...stored, obsidian: { ...stored.obsidian, mayUseClipboard: true } }));
}

/** Half of a surrogate pair would make `encodeURIComponent` throw. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
}
