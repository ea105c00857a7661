import * as v from 'valibot';
import { StoredRecord } from '../storage/record.ts';

const ProblemSchema = v.object({
  kind: v.picklist(['conflict', 'full', 'damaged', 'newer', 'unreadable', 'failed']),
  /** An item's name, a key, or the reason for a failure. */
  subject: v.string(),
  /** Whether the user has dismissed the popup's line since the problem arose. */
  isDismissed: v.optional(v.boolean()),
});

const StatusSchema = v.object({
  /** How much of the quota is in use. It is not known before the first run, or after a failure. */
  bytes: v.optional(v.number()),
  problems: v.array(ProblemSchema),
});

export type Problem = v.InferOutput<typeof ProblemSchema>;
export type Status = v.InferOutput<typeof StatusSchema>;

/** This record exists only while sync is on. It is small, because the popup reads it. */
export const statusRecord = new StoredRecord<Status | undefined>('sync', StatusSchema, undefined);
