/** Runs a change to storage, and tells the user how it went: in its own words if it gives any. */
export type Commit = (change: () => Promise<unknown>) => Promise<boolean>;
