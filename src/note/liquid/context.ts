import { Context, type Liquid, toValue } from 'liquidjs';
import { Item, stepInto } from '../page/item.ts';
import type { Provenance } from '../provenance.ts';
import { type NoteInput, variablesOf, WRITTEN_AS_IS, withOrigin } from '../variables.ts';

/** Reads each variable once, when it is first asked for. A path into a page's data may lead nowhere. */
export class NoteContext extends Context {
  constructor(input: NoteInput, liquid: Liquid, provenance: Provenance) {
    super({}, liquid.options, { sync: true }, { liquid });
    for (const [name, read] of Object.entries(variablesOf(input))) {
      let value: unknown;
      const get = (): unknown => {
        value ??= withOrigin(name, read(), WRITTEN_AS_IS.has(name), provenance);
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
    // Under a name that every page has, as in `title.lenght`, what is missing is a slip.
    if (typeof value === 'string' && String(path[0]) in this.environments) return super._get(path);
    for (const key of path.slice(1)) {
      isPageData ||= value instanceof Item;
      value = (isPageData ? undefined : this.readProperty(value as object, key)) ?? stepInto(value, toValue(key));
    }
    return value;
  }
}
