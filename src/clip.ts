import { pagerIn, type Unread, unreadInBody } from './account/unread.ts';
import { explainUnread } from './account/warnings.ts';
import { Clipper } from './clipper.ts';
import type { Link } from './document/contents.ts';
import type { DocumentNode } from './document/nodes.ts';
import type { Metadata } from './metadata/types.ts';
import { mayHaveRecording } from './recognize/recording.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, METHODS, type Method } from './score/types.ts';
import type { Selection } from './select/select.ts';
import { publicAddress } from './shared/address/clean.ts';
import { safeElement, unclobbered } from './shared/dom-clobbering.ts';
import { ClipError } from './shared/error.ts';
import { takeSnapshot } from './snapshot/snapshot.ts';
import type { Snapshot } from './snapshot/types.ts';
import { readRecordingPage } from './transcript/page/page.ts';
import { PageRecording } from './transcript/recording.ts';

export interface ClipOptions {
  /** The default method is `smart`. `density` is the plain text-density rule. */
  method?: Method;
  /** The threshold runs from 0, which keeps everything, to 1. The default is 0.5. */
  threshold?: number;
  /** The page's address, which relative links resolve against. The default is the document's own. */
  url?: string;
  /** Whether the comments under an article follow it. They stay out by default. */
  comments?: boolean;
  /** Whether to have the transcript of a video or a sound. By default, an article that only embeds one does not. */
  transcript?: boolean;
  /** CSS selectors or XPath expressions for what to keep, whatever its score. */
  keep?: string[];
  /** CSS selectors or XPath expressions for what to leave out. The innermost match of `keep` and `drop` decides. */
  drop?: string[];
  /** Whether the rules apply even if they drop the body. By default they are then ignored, with a warning. */
  exactRules?: boolean;
  /** Other pages of the site. Text that they have in the same place is dropped. */
  like?: Document[];
  /** @internal Runs the matching of `keep` and `drop`, so that Node can limit its time. */
  guardRules?: <Result>(match: () => Result) => Result;
}

export interface Clip {
  /** The body, without front matter. Empty if nothing was kept. */
  markdown: string;
  text: string;
  links: Link[];
  meta: Metadata;
  /** The address of the page that continues this text, thread or list. It is absent if there is none. */
  next?: string;
  /** Warnings are present only if the result may not be what was asked for, as when a part could not be read. */
  warnings?: string[];
}

export const RULES_LEAVE_NOTHING = 'The rules leave nothing of the page.';

/** Finds the body of a page, and leaves the page as it is. */
export function clip(document: Document, options: ClipOptions = {}): Clip {
  return clipFully(document, options).result;
}

/** Clips as `clip` does, and also returns the snapshot, the document and the images, which a template needs. */
export function clipFully(
  document: Document,
  options: ClipOptions,
): { result: Clip; snapshot: Snapshot; nodes: readonly DocumentNode[]; images: string[] } {
  const { clipper, selection, meta, unread, warnings } = findBody(document, options);
  const { snapshot } = clipper;
  const { nodes, markdown, text, links, images } = clipper.render(selection);
  for (const each of unread) warnings.push(explainUnread(each, snapshot));
  const next = pagerIn(unread)?.next;
  const optional = { ...(next && { next: publicAddress(next) }), ...(warnings.length > 0 && { warnings }) };
  return { result: { markdown, text, links, meta, ...optional }, snapshot, nodes, images };
}

/** Selects the body. `warnings` are those about the options. */
export function findBody(
  document: Document,
  options: ClipOptions,
): { clipper: Clipper; selection: Selection; meta: Metadata; unread: Unread[]; warnings: string[] } {
  checkOptions(options);
  if (!document?.nodeType) throw new ClipError('invalid-option', 'clip takes a document. For HTML, use clipHtml.');
  const { method, threshold, comments, url, keep = [], drop = [], exactRules, like = [] } = options;
  const { guardRules = (match) => match() } = options;
  const snapshot = takeSnapshot(document, { url });
  // A parsed document reports the address of the page that parsed it, which would pass for the same article.
  const fingerprints = like.map((other) => new Clipper(takeSnapshot(other, { url: '' })).fingerprint(method));
  const clipper = new Clipper(snapshot, { fingerprints });
  const rules = guardRules(() => clipper.matchRules(document, { keep, drop }));
  const recording = recordingAtHand(clipper, options.transcript);
  const selection = clipper.select({
    method,
    threshold,
    comments,
    recording,
    rules: { ...rules, isExact: exactRules },
  });

  const warnings = rules.unmatched.map((rule) => `The rule "${rule}" matches nothing.`);
  if (selection.rulesFailed && rules.verdicts.size > 0)
    warnings.push('The rules would drop the body, so they were ignored.');
  if (exactRules && rules.verdicts.size > 0 && !selection.kept.includes(1)) warnings.push(RULES_LEAVE_NOTHING);
  if (comments && method === 'density') warnings.push('Only the smart method tells comments from the rest.');
  const meta = recording?.meta ?? clipper.meta;
  return { clipper, selection, meta, unread: unreadInBody(snapshot, selection), warnings };
}

/** Reads the page's recording without loading anything. A page that is open in a browser knows its reader's languages. */
export function recordingAtHand(clipper: Clipper, isOn: boolean | undefined): PageRecording | undefined {
  if (!mayHaveRecording(clipper.snapshot)) return undefined;
  const { defaultView } = unclobbered(safeElement(clipper.snapshot.root.source).ownerDocument);
  return new PageRecording(readRecordingPage(clipper), { isOn, languages: defaultView?.navigator?.languages ?? [] });
}

function checkOptions(options: ClipOptions): void {
  const { method = DEFAULT_METHOD, threshold = DEFAULT_THRESHOLD, url } = options;
  const refuse = (name: keyof ClipOptions, expected: string): never => {
    throw new ClipError('invalid-option', `The ${name} option must be ${expected}, not "${options[name]}".`);
  };
  if (!METHODS.includes(method)) refuse('method', METHODS.join(' or '));
  if (typeof threshold !== 'number' || !(threshold >= 0 && threshold <= 1)) refuse('threshold', 'a number from 0 to 1');
  for (const name of ['comments', 'transcript', 'exactRules'] as const)
    if (typeof (options[name] ?? false) !== 'boolean') refuse(name, 'true or false');
  if (url && !URL.canParse(url)) refuse('url', 'an absolute URL');
  for (const name of ['keep', 'drop', 'like'] as const)
    if (!Array.isArray(options[name] ?? [])) refuse(name, 'an array');
}
