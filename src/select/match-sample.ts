// Apart from `likeness.ts`, so that reading a site's record does not load the scorer's word tables.

export const PLACES = ['before', 'inside', 'after'] as const;

/** Plain data, stored beside the rule. */
export interface MatchSample {
  /** The opening words. Empty for a picture. */
  opening: string;
  /** Of the text, in characters. */
  length: number;
  /** How much of that is in links, from 0 to 1. */
  links: number;
  /** Where it stands against the rest of the clip. */
  place: (typeof PLACES)[number];
  /** Whether the user corrected several of its kind. */
  recurs: boolean;
}
