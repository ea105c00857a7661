import { faultOf } from '../i18n/errors.ts';
import { distinct, type Phrase } from '../i18n/phrase.ts';
import type { Capture } from '../messaging/page-api.ts';
import type { SaveOutcome, SaveResult } from '../messaging/save-result.ts';
import { type ComposedNote, composeNote } from './compose.ts';
import type { Destination, Outlet } from './destination.ts';

/** The one way to save: composes, delivers, records and reports. If the delivery throws, nothing is recorded. */
export async function save<Needs extends Outlet, Notes extends ComposedNote[]>(
  destination: Destination<Needs, Notes>,
  outlet: NoInfer<Needs>,
  ...captures: NoInfer<{ [Place in keyof Notes]: Capture }>
): Promise<SaveResult> {
  const notes = (await Promise.all(captures.map(composeNote))) as Notes;
  const { finish, ...delivery } = await destination(outlet, ...notes);
  const recording = Promise.all(captures.map((capture) => record(outlet, capture, delivery.outcome)));
  const [recorded] = await Promise.all([recording, finish?.()]);
  const warnings = [...notes.flatMap((note) => [...note.capture.warnings, ...note.warnings]), ...recorded.flat()];
  return { ...delivery, warnings: distinct(warnings) };
}

/** Passes on only what is recorded, since the rest of a capture can be too large for a message. */
function record(outlet: Outlet, { pageUrl, fingerprint, isPrivate }: Capture, outcome: SaveOutcome): Promise<Phrase[]> {
  return outlet.record({ pageUrl, fingerprint, isPrivate, outcome }).catch((error: unknown) => [faultOf(error)]);
}
