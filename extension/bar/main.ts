import type {} from '../content/bar.ts';
import { isAlive } from '../in-page/lifetime.ts';
import { Adjuster } from './adjuster.ts';

globalThis.pithBar = { isAlive, open: (session, offered) => new Adjuster(session, offered) };
