/** A field that the page does not give is an empty string. */
export interface Metadata {
  title: string;
  author: string;
  /** The date of publication, which starts with `YYYY-MM-DD`. */
  published: string;
  site: string;
  description: string;
  language: string;
  /** The canonical URL, or else the page's own. */
  url: string;
}

/** Other values that the page gives for some fields. A list may have empty texts and duplicates. */
export type Alternatives = Partial<Record<keyof Metadata, string[]>>;

export const NO_METADATA: Readonly<Metadata> = {
  title: '',
  author: '',
  published: '',
  site: '',
  description: '',
  language: '',
  url: '',
};
