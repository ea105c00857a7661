import temml from 'temml';
import { validMathml } from './mathml.ts';
import type { HtmlOptions } from './options.ts';
import { texAsText } from './tex-as-text.ts';
import { forTemml, MACROS } from './tex-dialects.ts';
import { element, type HtmlElement } from './tree.ts';
import { parseXml } from './xml.ts';

type Macros = Record<string, unknown>;

const NAMESPACE = 'http://www.w3.org/1998/Math/MathML';
/** The largest rule or space that a formula may ask for, in em and in points. */
const MAX_SIZE: [number, number] = [20, 200];
const ENVIRONMENTS = /\\begin\b.*\\end\b|\\(?:substack|p?matrix|cases|array|eqalign|displaylines)\b.*\}/gs;
const MAX_TEX_LENGTH = 20_000;
/** temml limits how often macros expand, but not how much each expansion gives it to read. */
const MAX_LOOKUPS = { base: 5000, perCharacter: 10 };

/**
 * Returns a function that writes one document's TeX as MathML, with the TeX as its annotation. A formula may use the
 * macros that an earlier one defined. TeX that cannot be converted is shown as it is.
 */
export function formulaWriter(): HtmlOptions['formula'] {
  let known: Macros = MACROS;
  return (tex, isDisplay) => {
    for (const [source, displayMode] of tex.length > MAX_TEX_LENGTH ? [] : readingsOf(forTemml(tex), isDisplay)) {
      // temml writes into the macros, and leaves a formula's local ones there if it fails.
      const macros = { ...known };
      const content = converted(source, displayMode, macros);
      if (!content) continue;
      known = macros;
      const annotation = element('annotation', { encoding: 'application/x-tex' }, [tex]);
      const attributes = { xmlns: NAMESPACE, display: isDisplay ? 'block' : undefined, dir: 'ltr' };
      return element('math', attributes, [element('semantics', {}, [content, annotation])]);
    }
    return texAsText(tex);
  };
}

/** Returns the ways to read a formula, with the likeliest first. */
function readingsOf(tex: string, isDisplay: boolean): [tex: string, displayMode: boolean][] {
  const outside = tex.replace(ENVIRONMENTS, '');
  // Pages break and align lines with no environment, and temml would run those together.
  const environment = /(?<!\\)&/.test(outside) ? 'aligned' : outside.includes('\\\\') && 'gathered';
  const sources = environment ? [`\\begin{${environment}}${tex}\n\\end{${environment}}`, tex] : [tex];
  // MathJax accepts a display's environments and tags within a line.
  const modes = isDisplay ? [true] : [false, true];
  return sources.flatMap((source) => modes.map((mode): [string, boolean] => [source, mode]));
}

function converted(tex: string, displayMode: boolean, macros: Macros): HtmlElement | undefined {
  try {
    const options = { displayMode, macros: withLimit(macros, tex.length), maxSize: MAX_SIZE, throwOnError: true };
    const math = parseXml(temml.renderToString(tex, options));
    const row = validMathml(element('mrow', {}, math.children));
    return row.children.length === 1 ? (row.children[0] as HtmlElement) : row;
  } catch {
    return undefined;
  }
}

/** Each token that temml reads is looked up among the macros, so counting those ends a formula that keeps growing. */
function withLimit(macros: Macros, length: number): Macros {
  const limit = MAX_LOOKUPS.base + MAX_LOOKUPS.perCharacter * length;
  let lookups = 0;
  return new Proxy(macros, {
    getOwnPropertyDescriptor(target, name) {
      if (++lookups > limit) throw new Error('The formula expands too far.');
      return Reflect.getOwnPropertyDescriptor(target, name);
    },
  });
}
