import { element, type Html } from './tree.ts';

/** Shows a formula as its source. This is apart from `formula.ts`, so that it loads no converter. */
export function texAsText(tex: string): Html {
  return element('code', { class: 'tex', dir: 'ltr' }, [tex]);
}
