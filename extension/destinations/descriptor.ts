// A kind of destination is a folder beside this file. `descriptor.ts` tells every context what it can do, `writer.ts`
// saves to it in the background, `locator.ts` tells the popup where, `form.tsx` sets it up, and `manifest.json` adds its
// commands.
import type { GenericSchema } from 'valibot';
import type { MessageKey } from '../i18n/ui-message.ts';
import type { Secret } from '../storage/access.ts';

/** One way of saving to a kind of destination, such as creating a note or appending to one. */
export interface Action<Settings = unknown> {
  /** This name must not change: it is stored, and the names of commands start with it. */
  name: string;
  label: MessageKey;
  /** A label that is short enough for the popup's row of buttons. */
  button: MessageKey;
  /** The label beside the destination's name. Without one, a destination's action is not listed under More. */
  verb?: MessageKey;
  /** A `fixed` action always has a button. The `suggested` one has the next, until the user has chosen another. */
  place?: 'fixed' | 'suggested';
  /** The labels in the context menu, where `label` alone would not say what is saved. */
  menu?: Record<'page' | 'selection', MessageKey>;
  /** True if image files are stored, so that the note can have images that exist only inside the page. */
  takesImages?: true;
  /** True if the notes of several tabs are saved as one thing. */
  joins?: true;
  /** True if that thing is one note, so that a set of notes cannot be saved this way. */
  isOneNote?: true;
  /** True if that thing has chapters, so that a manual needs neither an index nor a note for each page. */
  isBook?: true;
  /** True if the clip is added to a note, where doing it twice would raise no question. */
  adds?: true;
  /** The pattern of the note that the clip is added to, and a label that takes it. */
  addsTo?: { label: MessageKey; note(settings: Settings): string };
  /** The `behavior` values of Obsidian Web Clipper's templates that this action carries out. */
  behaviors?: string[];
}

export interface Descriptor<Settings = unknown> {
  /** The name of the folder. It is stored, and must not change. */
  kind: string;
  actions: Action<Settings>[];
  /** A kind with no set-up has one destination, which is always there. */
  setUp?: SetUp<Settings>;
}

export interface SetUp<Settings = unknown> {
  title: MessageKey;
  intro: MessageKey;
  schema: GenericSchema<unknown, Settings>;
  defaults: Settings;
  /** The settings that hold only on the device where the user agreed to them, and are never synced. */
  consents?: string[];
  /** What a destination needs beyond its settings. It is not set up without that. */
  secret?: Secret<unknown>;
  /** Renews a permission that has lapsed. The popup calls this in the click that starts a save. */
  renewAccess?(id: string): Promise<void>;
}
