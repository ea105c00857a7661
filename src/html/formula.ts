import temml from 'temml';
import { texAsText } from './tex-as-text.ts';
import type { Html } from './tree.ts';
import { parseXml } from './xml.ts';

/** Writes TeX as MathML, with the TeX as its annotation. TeX that cannot be converted is shown as it is. */
export function writeFormula(tex: string, isDisplay: boolean): Html {
  try {
    return parseXml(
      temml.renderToString(tex, { displayMode: isDisplay, xml: true, annotate: true, throwOnError: true }),
    );
  } catch {
    return texAsText(tex);
  }
}
