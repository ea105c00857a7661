import type { SaveResult } from '../messaging/save-result.ts';
import type { User } from '../save/progress.ts';

/** What the tab shows at the end: the result of a save, or why there was none. */
export type Report = Pick<SaveResult, 'summary'> & Partial<SaveResult>;

export type Job = (user: User) => Promise<Report>;
