import { renderBody } from './markdown/render.ts';
import type { Link } from './markdown/types.ts';
import { readMetadata } from './metadata/metadata.ts';
import type { Metadata } from './metadata/types.ts';
import { scoreBlocks } from './score/score.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, METHODS, type Method } from './score/types.ts';
import { type Fingerprint, findRepeats, fingerprintPage } from './select/repeats.ts';
import { cutFragments, matchRules } from './select/rules.ts';
import { selectBlocks } from './select/select.ts';
import { ClipError } from './snapshot/error.ts';
import { takeSnapshot } from './snapshot/snapshot.ts';

export interface ClipOptions {
  /** `smart` by default. `density` is the plain text-density rule. */
  method?: Method;
  /** From 0, which keeps everything, to 1. The default is 0.5. */
  threshold?: number;
  /** The page's address, which relative links resolve against. The default is the document's own. */
  url?: string;
  /** CSS selectors or XPath expressions for what to keep, whatever its score. */
  keep?: string[];
  /** The same for what to leave out. The innermost match decides. */
  drop?: string[];
  /** Other pages of the site. Text that they have in the same place is dropped. */
  like?: Document[];
}

export interface Clip {
  /** The body, without front matter. Empty if nothing was kept. */
  markdown: string;
  text: string;
  links: Link[];
  meta: Metadata;
  /** Present if the result may not be what was asked for, as when a rule matches nothing. */
  warnings?: string[];
}

/** Finds the body of a page, and leaves the page as it is. */
export function clip(document: Document, options: ClipOptions = {}): Clip {
  checkOptions(options);
  if (!document?.nodeType) throw new ClipError('invalid-option', 'clip takes a document. For HTML, use clipHtml.');
  const { method = DEFAULT_METHOD, threshold = DEFAULT_THRESHOLD, url, keep = [], drop = [], like = [] } = options;
  const snapshot = takeSnapshot(document, { url });
  const scores = scoreBlocks(snapshot, method);
  const prints = like.map((other) => printOf(other, method));
  const repeats = threshold > 0 ? findRepeats(snapshot, scores.keptAt(DEFAULT_THRESHOLD), prints) : [];
  const rules = keep.length + drop.length > 0 ? matchRules(snapshot, document, { keep, drop }) : undefined;
  const { kept, rulesFailed } = selectBlocks(snapshot, scores, { threshold, repeats, rules });
  const meta = readMetadata(snapshot);
  if (rules && !rulesFailed) cutFragments(snapshot, rules.fragments);
  const { markdown, text, links } = renderBody(snapshot, kept);

  const warnings = rules?.unmatched.map((rule) => `The rule "${rule}" matches nothing.`) ?? [];
  if (rulesFailed && rules?.verdicts.size) warnings.push('The rules would drop the body, so they were ignored.');
  return { markdown, text, links, meta, ...(warnings.length > 0 && { warnings }) };
}

function printOf(document: Document, method: Method): Fingerprint {
  // A parsed document reports the address of the page that parsed it, which would pass for the same article.
  const snapshot = takeSnapshot(document, { url: '' });
  return fingerprintPage(snapshot, scoreBlocks(snapshot, method).keptAt(DEFAULT_THRESHOLD));
}

function checkOptions(options: ClipOptions): void {
  const { method = DEFAULT_METHOD, threshold = DEFAULT_THRESHOLD, url } = options;
  const refuse = (name: keyof ClipOptions, expected: string): never => {
    throw new ClipError('invalid-option', `The ${name} option must be ${expected}, not "${options[name]}".`);
  };
  if (!METHODS.includes(method)) refuse('method', METHODS.join(' or '));
  if (typeof threshold !== 'number' || !(threshold >= 0 && threshold <= 1)) refuse('threshold', 'a number from 0 to 1');
  if (url && !URL.canParse(url)) refuse('url', 'an absolute URL');
  for (const name of ['keep', 'drop', 'like'] as const)
    if (!Array.isArray(options[name] ?? [])) refuse(name, 'an array');
}
