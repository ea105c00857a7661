import {
  KNOWN_LANGUAGES,
  LANGUAGE_ATTRIBUTE_NAME,
  LANGUAGE_NAME,
  LANGUAGE_PREFIX,
  NO_LANGUAGE,
} from '../../lexicon/code.ts';
import type { ElementNode } from '../../snapshot/types.ts';

export function knownLanguage(name: string | undefined): string | undefined {
  const lowered = name?.trim().toLowerCase() ?? '';
  return KNOWN_LANGUAGES.has(lowered) ? lowered : undefined;
}

/** The language that the first of `elements` to name one gives. Empty if the page says that it is plain text. */
export function languageOf(elements: ElementNode[]): string | undefined {
  for (const read of [declaredLanguage, bareLanguage]) {
    for (const element of elements) {
      const name = read(element)?.toLowerCase();
      if (name && /^[\w+#.-]{1,30}$/.test(name))
        return NO_LANGUAGE.test(name) ? '' : name.replace(/^ipython3$/, 'python');
    }
  }
  return undefined;
}

export function declaredLanguage({ attributes }: ElementNode): string | undefined {
  const match = LANGUAGE_NAME.exec(attributes.class ?? '');
  if (match) return match[1] ?? match[2];
  for (const name in attributes) if (attributes[name] && LANGUAGE_ATTRIBUTE_NAME.test(name)) return attributes[name];
  return undefined;
}

function bareLanguage({ attributes }: ElementNode): string | undefined {
  const names = [attributes.lang, attributes.language, ...(attributes.class ?? '').split(' ', 20)];
  return names.map((name) => knownLanguage(name?.replace(LANGUAGE_PREFIX, ''))).find(Boolean);
}
