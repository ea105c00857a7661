import { formulaWriter } from '../../../src/html/formula.ts';
import '../../../src/html/formula.css';
import { cached } from './cached.ts';

export const formula = cached(formulaWriter());
