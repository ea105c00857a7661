import { uiMessageOf } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import { DESTINATIONS, type DestinationInfo, type DestinationName } from '../messaging/destinations.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import type { User } from '../save/user.ts';

/** The last screen of a task: the result of a save, or the reason why there was none. */
export interface Report extends Pick<SaveResult, 'summary'>, Partial<Pick<SaveResult, 'problems' | 'warnings'>> {
  /** The destinations to offer next, with the likeliest first. */
  offers?: DestinationName[];
  setUp?: DestinationInfo['setUp'];
}

/** Performs a task when its tab opens, and again for each destination that the user picks there. */
export type TaskRunner = (user: User, picked?: DestinationName) => Promise<Report>;

/** Reports an error, and offers to retry or to save the note another way. */
export function reportFailure(destination: DestinationName, error: UiMessage): Report {
  const { takesImages, setUp } = DESTINATIONS[destination];
  const offers = new Set<DestinationName>([destination, takesImages ? 'images' : 'download', 'copy']);
  return { summary: error, offers: [...offers], setUp };
}

export function reportOn(destination: DestinationName, saving: Promise<Report>): Promise<Report> {
  return saving.catch((error: unknown) => reportFailure(destination, uiMessageOf(error)));
}
