import { typesOf } from '../../recognize/head/json-ld.ts';
import { Item, keysIn, stepInto } from '../page/item.ts';
import { itemsInText, STEP_KEYS, stepsIn } from '../page/steps.ts';

/** After a colon, the name is a property of a top-level list, such as a breadcrumb trail. */
const SECTION_CONTENTS = /(?<!:)itemListElement/;

/**
 * Reads a path such as `@Recipe:author[0].name`. Without a type, it reads the first node that has the path. A recipe's
 * sections give way to their steps, unless the template's `source` opens the sections itself.
 */
export function readSchemaPath(expression: string, all: Item[], source: string): unknown {
  const [, type, path = ''] = /^(?:@(\w+)[:.]?)?(.*)/s.exec(expression) ?? [];
  const keys = keysIn(path);
  const things = all.filter((thing) => !type || typesOf(thing).includes(type));
  const keepsSections = SECTION_CONTENTS.test(source);

  function follow(value: unknown, key: string): unknown {
    const found = stepInto(typeof value === 'string' && /^(?:\*|\d+)$/.test(key) ? asItems(value) : value, key);
    const hasObjects = [found].flat(2).some((each) => each instanceof Item);
    return STEP_KEYS.includes(key) && hasObjects && !keepsSections ? stepsIn(found) : found;
  }

  const starts = path.startsWith('[') ? [things] : things;
  return starts.map((start) => keys.reduce(follow, start)).find((value) => value !== null);
}

/** A text that holds no list stays whole. */
function asItems(text: string): string[] {
  const items = itemsInText(text);
  return items.length > 1 ? items : [text];
}
