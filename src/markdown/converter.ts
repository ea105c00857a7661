import { buildDocument } from '../document/build.ts';
import { renderBody } from './render.ts';

/** The steps from a snapshot to Markdown, as one value that a script can lend to another, which then needs no copy. */
export const CONVERTER = { buildDocument, renderBody };
export type Converter = typeof CONVERTER;
