import { t } from '../../i18n/translate.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import { adaptNote } from '../../save/adapt.ts';
import { linkedDocuments } from '../../save/link-notes.ts';
import { asOneNote, asSections, nameForSeveral } from '../../save/multiple-notes.ts';
import { type PathInput, pathToAppend } from '../../save/paths.ts';
import type { Notes, Prepared, SaveContext, Writer } from '../../save/writer.ts';
import { changeDestination } from '../../storage/destinations.ts';
import type { Settings } from './settings.ts';

/** Windows hands an app no more than about 2,048 characters of an address. */
const MAX_URL_LENGTH = 2000;

export default { open: async (context) => (notes) => prepare(notes, context) } satisfies Writer<Settings>;

async function prepare(notes: Notes, context: SaveContext<Settings>): Promise<Prepared> {
  const { user, action, destination } = context;
  const linked = linkedDocuments(notes, { isForObsidian: true });
  const texts = await Promise.all(notes.map((note) => adaptNote(note, { apps: ['obsidian'], linked })));
  const isPrepended = action.name.includes('prepend');
  const content = !action.adds ? asOneNote(texts) : isPrepended ? `${asSections(texts)}\n` : `\n${asSections(texts)}`;
  const start = await addressFor(notes[0], context, isPrepended);
  const whole = `${start}&content=${encode(content.slice(0, MAX_URL_LENGTH))}`;
  const sent = uiMessage('obsidianSent');
  if (whole.length <= MAX_URL_LENGTH)
    return { outcome: 'handed-over', commit: () => user.openApp(whole).then(() => sent) };

  if (!destination.settings.mayUseClipboard) await askAboutClipboard(context);
  return {
    outcome: 'handed-over',
    async commit() {
      await user.copy(content);
      // Obsidian writes `content` if it cannot read the clipboard, which happens on Wayland and in Flatpak.
      await user.openApp(`${start}&clipboard=true&content=${encode(t('obsidianNoClipboard'))}`);
      return uiMessage('twoSentences', sent, uiMessage('clipboardReplaced'));
    },
  };
}

/** Builds the `obsidian://` URL, without the note's content. */
async function addressFor(first: PathInput, context: SaveContext<Settings>, isPrepended: boolean): Promise<string> {
  const { action, destination, isBatch } = context;
  const { vault, folder, appendTo } = destination.settings;
  const isDaily = action.name.endsWith('daily');
  const parameters = [
    vault.trim() && `vault=${encode(vault.trim())}`,
    !isDaily && (await locate(isBatch ? asBatch(first) : first, folder, action.adds ? appendTo : '')),
    action.adds && (isPrepended ? 'prepend=true' : 'append=true'),
  ];
  return `obsidian://${isDaily ? 'daily' : 'new'}?${parameters.filter(Boolean).join('&')}`;
}

/** The note of many tabs is not named or placed after the first of them. */
function asBatch({ input }: PathInput): PathInput {
  const title = nameForSeveral();
  return { input: { ...input, meta: { ...input.meta, title } }, fileName: title, template: undefined };
}

/** Obsidian resolves `file` from the vault's root, and `name` from its own folder for new notes. */
async function locate(note: PathInput, folder: string, appendTo: string): Promise<string> {
  const path = await pathToAppend(note, folder, appendTo);
  const isLeftToObsidian = path.length === 1 && !appendTo.trim();
  return `${isLeftToObsidian ? 'name' : 'file'}=${encode(path.join('/').replace(/\.md$/i, ''))}`;
}

async function askAboutClipboard({ user, destination }: SaveContext<Settings>): Promise<void> {
  const answer = await user.choose({
    text: uiMessage('obsidianTooLong'),
    answers: ['useClipboard', 'alwaysUseClipboard'],
    offersSuggested: true,
  });
  if (answer === 'alwaysUseClipboard') await changeDestination(destination, { mayUseClipboard: true });
}

/** Half of a surrogate pair would make `encodeURIComponent` throw. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
}
