// Suggests values for a note's properties from what else the page says.
import { DATE_KEY_NAME } from '../lexicon/dates.ts';
import { PROPERTY_NAMES } from '../lexicon/properties.ts';
import type { PropertyField } from '../metadata/property.ts';
import { readTimestamp } from '../recognize/date.ts';
import { publicAddress } from '../shared/address/clean.ts';
import { domainOf } from '../shared/address/resolve.ts';
import { asType } from './fields.ts';
import { stepInto } from './page/item.ts';
import { withoutWikilinks } from './properties.ts';
import { dataOf, localTime, type NoteInput, variablesOf } from './variables.ts';

type Subject = keyof typeof PROPERTY_NAMES;

const MAX_TIMES = 10;

export class Suggestions {
  readonly #bySubject: Record<Subject, string[]>;
  readonly #declared: (name: string) => string[];
  readonly #today: string;

  /** This asks the page, so it must run within `withAnswers`. `earlierTags` follow the page's own keywords. */
  constructor(input: NoteInput, earlierTags: string[] = []) {
    const { meta, pageUrl = '', images = [], clipped } = input;
    const page = dataOf(input);
    const { things, meta: metas, alternatives } = page;
    const declared = (...names: string[]): string[] =>
      names.flatMap((name) => [stepInto(things, name) ?? [], stepInto(metas, name) ?? []].flat().map(String));
    const dateNames = [...new Set([...things, metas].flatMap(Object.keys))].filter((name) => DATE_KEY_NAME.test(name));
    const dates = [...declared(...dateNames), ...page.select('time', '@datetime', MAX_TIMES)];
    const keywords = declared('keywords', 'article:tag', 'news_keywords', 'articleSection', 'article:section');
    const pictures = [String(variablesOf(input).image?.()), ...images];

    this.#declared = declared;
    this.#today = localTime(clipped);
    this.#bySubject = {
      title: [meta.title, ...(alternatives.title ?? [])],
      author: [meta.author, ...(alternatives.author ?? []), meta.site],
      source: [meta.url, publicAddress(pageUrl)],
      site: [meta.site, ...(alternatives.site ?? []), domainOf(meta.url)],
      description: [meta.description, ...declared('og:description', 'twitter:description')],
      published: [meta.published, ...(alternatives.published ?? []), ...dates.map(readTimestamp)],
      tags: [...keywords.flatMap((text) => text.split(/[,，、;；]/)), ...earlierTags],
      image: pictures.filter((address) => /^https?:/.test(address)),
      language: [meta.language],
    };
  }

  /** Lists values in the form of the field's type, or items for a list. `original` is what the template gave it. */
  for(field: PropertyField, original?: PropertyField): string[] {
    const { name, type } = field;
    if (type === 'checkbox') return [];
    const [example = ''] = textsOf(original);
    const isLink = /^\[\[.*\]\]$/.test(example);
    const shaped = (text: string): string => {
      if (type !== 'text' && type !== 'multitext') return String(asType({ name, type, value: text }, type).value);
      return isLink && text ? `[[${text.replace(/[[\]|#^]/g, '')}]]` : text;
    };
    const offered = this.#valuesFor(field, withoutWikilinks(example)).map((text) => shaped(text.trim()));
    const current = textsOf(field);
    return [...new Set(offered)].filter((text) => text && !current.includes(text));
  }

  /** Lists the properties that the page can fill, each with its first value. Tags are left for the user to pick. */
  get properties(): PropertyField[] {
    return Object.entries(this.#bySubject).flatMap(([name, values]): PropertyField | [] => {
      const field: PropertyField = { name, type: 'text', value: values.find(Boolean) ?? '' };
      if (name === 'tags') return { name, type: 'multitext', value: [] };
      return field.value ? asType(field, name === 'published' ? 'date' : 'text') : [];
    });
  }

  /** A property is about whatever its name says, or else about whatever the template has filled it with. */
  #valuesFor({ name, type }: PropertyField, example: string): string[] {
    if (type.startsWith('date')) return [...this.#bySubject.published, this.#today];
    const subjects = Object.keys(this.#bySubject) as Subject[];
    const subject =
      subjects.find((each) => PROPERTY_NAMES[each].test(name)) ??
      subjects.find((each) => example && this.#bySubject[each].includes(example));
    return subject ? this.#bySubject[subject] : this.#declared(name);
  }
}

function textsOf(field: PropertyField | undefined): string[] {
  return [field?.value ?? []].flat().map(String);
}
