// Fonts, line breaks and direction follow the language. A page's theme often declares English whatever the text is.
import { lineText } from '../document/contents.ts';
import { type DocumentNode, linesOf } from '../document/nodes.ts';
import { CJK_WEIGHT } from '../lexicon/characters.ts';

export interface Writing {
  /** A valid language tag, which is `und` if nothing tells the language. */
  language: string;
  direction: 'ltr' | 'rtl';
}

const SAMPLE_LENGTH = 4000;
/** A script is the text's own if it has this share of the letters. Technical Chinese has many Latin words. */
const OWN_SHARE = 0.35;
/** Japanese has at least this share of kana, and Chinese that quotes it has less. */
const KANA_SHARE = 0.1;
/** Frequent characters that only one way of writing Chinese has. */
const ONLY_TRADITIONAL = /[這們個來說為與時會國對學實發]/g;
const ONLY_SIMPLIFIED = /[这们个来说为与时会国对学实发]/g;

/** Each script that needs its own typography, with the language to assume and the others that use it. */
const SCRIPTS = [
  { letters: /\p{sc=Hangul}/gu, weight: CJK_WEIGHT, codes: /^Kore/, language: 'ko' },
  { letters: /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu, weight: CJK_WEIGHT, codes: /^(?:Han|Jpan)/, language: 'zh' },
  { letters: /\p{sc=Arabic}/gu, weight: 1, codes: /^Arab/, language: 'ar', isRtl: true },
  { letters: /\p{sc=Hebrew}/gu, weight: 1, codes: /^Hebr/, language: 'he', isRtl: true },
  { letters: /\p{sc=Thaana}/gu, weight: 1, codes: /^Thaa/, language: 'dv', isRtl: true },
];

export function writingOf(declared: string, nodes: readonly DocumentNode[]): Writing {
  const text = sampleOf(nodes);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const locale = localeOf(declared);
  const script = SCRIPTS.find(({ letters, weight }) => {
    const own = count(letters);
    return own > 0 && own * weight >= OWN_SHARE * (count(/\p{L}/gu) + own * (weight - 1));
  });
  if (!script) return { language: locale?.baseName ?? 'und', direction: 'ltr' };
  const direction = script.isRtl ? 'rtl' : 'ltr';
  if (locale && script.codes.test(locale.maximize().script ?? '')) return { language: locale.baseName, direction };
  if (script.language !== 'zh') return { language: script.language, direction };
  if (count(/[\p{sc=Hira}\p{sc=Kana}]/gu) >= KANA_SHARE * count(script.letters)) return { language: 'ja', direction };
  return { language: count(ONLY_TRADITIONAL) > count(ONLY_SIMPLIFIED) ? 'zh-Hant' : 'zh-Hans', direction };
}

function sampleOf(nodes: readonly DocumentNode[]): string {
  let text = '';
  for (const node of nodes) {
    if (text.length > SAMPLE_LENGTH) break;
    for (const { runs } of linesOf([node])) text += lineText(runs);
  }
  return text.slice(0, SAMPLE_LENGTH);
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}
