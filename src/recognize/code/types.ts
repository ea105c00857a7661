import type { ElementNode } from '../../snapshot/types.ts';

/** What a diff writes before an added or a removed line. */
export type Sign = '+' | '-';

/** One row of a code block that is laid out as a table or by position. */
export interface Line {
  element: ElementNode;
  /**
   * A `wrapped` row continues the line above. A `hunk` is the `@@` header in a diff. A `text` row is not code: it is a
   * file name, or a comment between two lines.
   */
  kind: 'code' | 'wrapped' | 'hunk' | 'text';
  sign?: Sign;
  /** The element in which the page writes the sign, if that is inside the line. */
  signElement?: ElementNode;
}

export interface CodeBlock {
  element: ElementNode;
  /** The language is empty if the page names none. */
  language: string;
  /** The gutters, buttons, language labels and notebook prompts beside the code. */
  boilerplate: ElementNode[];
  /** Whether the text is only styled as code, and reads as paragraphs. */
  isProse: boolean;
  /** The rows in reading order, where the element's own text is not the code. All else in the element is left out. */
  lines?: Line[];
}
