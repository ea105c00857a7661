import type { Link } from '../document/contents.ts';

/** A piece of speech with its time in seconds, from a text track or from a row of a panel. */
export interface Cue {
  start: number;
  /** A panel's rows seldom have an end. */
  end?: number;
  /** The lines are parted by `\n`. */
  text: string;
  speaker?: string;
  /** Whether the source begins a paragraph here. */
  startsParagraph?: boolean;
  /** The snapshot's blocks that show it. */
  blocks?: number[];
  /** The links in its text, each with an offset at or after which its words stand. */
  links?: (Link & { from?: number })[];
}

export interface Chapter {
  start: number;
  title: string;
  /** The snapshot's blocks of a heading in the panel. */
  blocks?: number[];
}
