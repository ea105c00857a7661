/** The user's unsaved edits of a page's note. */
export interface Draft {
  title?: string;
  tags?: string;
  templateId?: string;
  /** The whole note, once the user has edited it. It is then saved instead of the selection. */
  note?: string;
  /** The edited note that was discarded last, kept for undo. */
  discarded?: string;
  /** The title and the tags as they are written in `note` or `discarded`. */
  written?: { title: string; tags: string };
}
