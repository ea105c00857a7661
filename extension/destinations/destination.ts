/** A place that the user has set up. */
export interface Destination<Settings = unknown> {
  kind: string;
  /** This is empty for the first destination of a kind. */
  id: string;
  /** If the name is empty, the kind's title is shown. */
  name: string;
  settings: Settings;
}
