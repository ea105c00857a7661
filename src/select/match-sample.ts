// This file is separate from `matches.ts`, so that reading a site's record does not load the scorer's word lists.

export const PLACES = ['before', 'inside', 'after'] as const;

/** A description of what a rule matched when it was made. It is stored beside the rule. */
export interface MatchSample {
  /** The opening words, or an empty string for a picture. */
  opening: string;
  /** The length of the text, in characters. */
  length: number;
  /** The share of the text that is in links, from 0 to 1. */
  links: number;
  /** The position of the match relative to the rest of the clip. */
  place: (typeof PLACES)[number];
  /** Whether the user corrected several matches of the rule. */
  recurs: boolean;
}
