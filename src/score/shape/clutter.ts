// The signs that the shaping rules share.
import { CLOSING, STOCK } from '../facts/cues.ts';
import { roleBits } from '../facts/roles.ts';

export const CLUTTER_ROLES = roleBits(
  'comments',
  'menu',
  'trail',
  'footer',
  'related',
  'share',
  'promo',
  'overlay',
  'byline',
);
export const NON_BODY_ROLES = CLUTTER_ROLES | roleBits('card', 'form', 'figure');
export const STRUCTURE_ROLE = roleBits('structure');
export const CLUTTER_CUES = CLOSING | STOCK;
