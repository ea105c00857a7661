import { t } from '../../i18n/translate.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { NoteLocation } from '../../messaging/clip-store.ts';
import { adaptNote } from '../../save/adapt.ts';
import { obsidianLink } from '../../save/files/note-link.ts';
import { linkedDocuments } from '../../save/link-notes.ts';
import { asOneNote, asSections, nameForSeveral } from '../../save/multiple-notes.ts';
import type { PathInput } from '../../save/paths.ts';
import type { Notes, Prepared, SaveContext, Writer } from '../../save/writer.ts';
import { changeDestination } from '../../storage/destinations.ts';
import { pathInVault } from './path.ts';
import type { Settings } from './settings.ts';

interface NoteFile {
  /** Obsidian resolves `file` from the vault's root, and `name` from its own folder for new notes. */
  parameter: 'file' | 'name';
  path: string;
}

/** Windows hands an app no more than about 2,048 characters of an address. */
const MAX_URL_LENGTH = 2000;

export default { open: async (context) => (notes) => prepare(notes, context) } satisfies Writer<Settings>;

async function prepare(notes: Notes, context: SaveContext<Settings>): Promise<Prepared> {
  const { user, action, destination } = context;
  const linked = linkedDocuments(notes, { isForObsidian: true });
  const texts = await Promise.all(notes.map((note) => adaptNote(note, { apps: ['obsidian'], linked })));
  const isPrepended = action.name.includes('prepend');
  const content = !action.adds ? asOneNote(texts) : isPrepended ? `${asSections(texts)}\n` : `\n${asSections(texts)}`;
  const file = await fileFor(notes[0], context);
  const start = addressFor(file, context, isPrepended);
  const location = locationOf(file, destination.settings);
  const whole = `${start}&content=${encode(content.slice(0, MAX_URL_LENGTH))}`;
  const sent = uiMessage('obsidianSent');
  if (whole.length <= MAX_URL_LENGTH)
    return { outcome: 'handed-over', location, commit: () => user.openApp(whole).then(() => sent) };

  if (!destination.settings.mayUseClipboard) await askAboutClipboard(context);
  return {
    outcome: 'handed-over',
    location,
    async commit() {
      await user.copy(content);
      // Obsidian writes `content` if it cannot read the clipboard, which happens on Wayland and in Flatpak.
      await user.openApp(`${start}&clipboard=true&content=${encode(t('obsidianNoClipboard'))}`);
      return uiMessage('twoSentences', sent, uiMessage('clipboardReplaced'));
    },
  };
}

/** Builds the `obsidian://` URL, without the note's content. */
function addressFor(file: NoteFile | undefined, context: SaveContext<Settings>, isPrepended: boolean): string {
  const vault = context.destination.settings.vault.trim();
  const parameters = [
    vault && `vault=${encode(vault)}`,
    file && `${file.parameter}=${encode(file.path)}`,
    context.action.adds && (isPrepended ? 'prepend=true' : 'append=true'),
  ];
  return `obsidian://${file ? 'new' : 'daily'}?${parameters.filter(Boolean).join('&')}`;
}

/** Resolves to nothing for the daily note. */
async function fileFor(first: PathInput, context: SaveContext<Settings>): Promise<NoteFile | undefined> {
  const { action, destination, isBatch } = context;
  const note = isBatch ? asBatch(first) : first;
  const path = await pathInVault(note, action, destination);
  if (path.length === 0) return undefined;
  const isNamed = action.adds && (destination.settings.appendTo.trim() || note.chosen?.length);
  const isLeftToObsidian = path.length === 1 && !isNamed;
  return { parameter: isLeftToObsidian ? 'name' : 'file', path: path.join('/').replace(/\.md$/i, '') };
}

function locationOf(file: NoteFile | undefined, settings: Settings): NoteLocation {
  const vault = settings.vault.trim();
  const path = [vault, file?.path ?? t('dailyNote')].filter(Boolean).join('/');
  return { path, link: file && obsidianLink(vault, file.path) };
}

/** The note of many tabs is not named or placed after the first of them. */
function asBatch({ input }: PathInput): PathInput {
  const title = nameForSeveral();
  return { input: { ...input, meta: { ...input.meta, title } }, fileName: title, template: undefined };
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
