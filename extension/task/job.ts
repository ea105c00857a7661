import { faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { DESTINATIONS, type DestinationFacts, type DestinationName } from '../messaging/destinations.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import type { User } from '../save/user.ts';

/** What the tab shows at the end: the result of a save, or why there was none. */
export interface Report extends Pick<SaveResult, 'summary'>, Partial<Pick<SaveResult, 'problems' | 'warnings'>> {
  /** Where the job can be run next. The first is the likeliest. */
  offers?: DestinationName[];
  setUp?: DestinationFacts['setUp'];
}

/** Runs when its tab opens, and again for each destination that the user picks there. */
export type Job = (user: User, picked?: DestinationName) => Promise<Report>;

/** The note is still there, to try again or to save another way. */
export function reportFailure(destination: DestinationName, fault: Phrase): Report {
  const { takesImages, setUp } = DESTINATIONS[destination];
  const offers = new Set<DestinationName>([destination, takesImages ? 'images' : 'download', 'copy']);
  return { summary: fault, offers: [...offers], setUp };
}

export function reportOn(destination: DestinationName, saving: Promise<Report>): Promise<Report> {
  return saving.catch((error: unknown) => reportFailure(destination, faultOf(error)));
}
