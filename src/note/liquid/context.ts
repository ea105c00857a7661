import { Context, type Liquid, toValue } from 'liquidjs';
import { Item, stepInto } from '../page/item.ts';
import type { TaintTracker } from '../taint.ts';
import { type NoteInput, trackVariable, variablesOf } from '../variables.ts';

/** These variables hold Markdown, the user's own words, or a date that Pith wrote. All others are the page's text. */
const TRUSTED_VARIABLES = new Set(['content', 'transcript', 'selection', 'tags', 'remark', 'clipped', 'published']);

/** Reads each variable once, when it is first asked for. A missing path in the page's data is no error. */
export class NoteContext extends Context {
  constructor(input: NoteInput, liquid: Liquid, tracker: TaintTracker) {
    super({}, liquid.options, { sync: true }, { liquid });
    for (const [name, read] of Object.entries(variablesOf(input))) {
      let value: unknown;
      const get = (): unknown => {
        value ??= trackVariable(name, read(), TRUSTED_VARIABLES.has(name), tracker);
        return value;
      };
      // `increment` keeps its counters among the variables.
      const set = (count: unknown): void => {
        value = count;
      };
      Object.defineProperty(this.environments, name, { get, set });
    }
  }

  override _get(path: Parameters<Context['_get']>[0]): unknown {
    let value = super._get(path.slice(0, 1));
    let isPageData = false;
    // Under a name that every page has, as in `title.lenght`, a missing property is the author's mistake.
    if (typeof value === 'string' && String(path[0]) in this.environments) return super._get(path);
    for (const key of path.slice(1)) {
      isPageData ||= value instanceof Item;
      value = (isPageData ? undefined : this.readProperty(value as object, key)) ?? stepInto(value, toValue(key));
    }
    return value;
  }
}
