import { colourCode } from '../../../src/html/code.ts';
import { cached } from './cached.ts';

export const code = cached(colourCode);
