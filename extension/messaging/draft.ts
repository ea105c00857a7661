import type { PropertyChange } from '../../src/metadata/property.ts';
import type { PromptAnswers } from '../../src/prompts/answers.ts';

/** What the user has typed into the fields that a note is made from. */
export interface Typed {
  title?: string;
  tags?: string;
  remark?: string;
  /** There is one change for each name. A change of `tags` lacks those that are typed as `tags`. */
  properties?: PropertyChange[];
}

/** The user's unsaved edits of a page's note. */
export interface Draft extends Typed {
  templateId?: string;
  fileName?: string;
  /** For each target whose folder the user has changed, the key of that path. The page never gets the path itself. */
  paths?: Record<string, string>;
  /** The whole note, once the user has edited it. It is then saved instead of the selection. */
  note?: string;
  /** The edited note that was discarded last, kept for undo. */
  discarded?: string;
  /** The fields as they are written in `note` or `discarded`. */
  written?: Typed & { title: string; answers?: PromptAnswers };
}
