import type { DocumentNode } from '../document/nodes.ts';
import type { Run } from '../document/runs.ts';
import type { Labels } from './labels.ts';
import type { Attributes, Html } from './tree.ts';

export type Image = Extract<Run, { kind: 'image' }>;

/** What differs between the reading view and the files. */
export interface HtmlOptions {
  labels: Labels;
  /** Keeps the ids of footnotes apart, where one file has several articles. */
  idPrefix: string;
  /** Added to the level of each heading. */
  headingShift: number;
  /** Whether footnotes are marked up as EPUB's, which a reading system shows in a pop-up. */
  isEpub?: boolean;
  image(image: Image, isInLink: boolean): Html;
  /** Returns undefined for a link that cannot work there, whose text then stands alone. */
  link(href: string): Attributes | undefined;
  /** These two are passed in, so that the reading view loads their libraries only for a page that needs them. */
  formula(tex: string, isDisplay: boolean): Html;
  code(text: string, language: string): Html[];
  /** Further attributes for the element of a node with no children, such as an id. */
  attributesOf(leaf: DocumentNode): Attributes;
}
