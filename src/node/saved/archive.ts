// An MHTML archive holds a page with its styles, iframes and images in one file, as Chrome, Edge and Word save it.
// An e-mail has the same form.
import { unescape as percentDecoded } from 'node:querystring';
import { webUrl } from '../../shared/address/resolve.ts';
import { ClipError } from '../../shared/error.ts';
import type { LightDocument } from '../document.ts';
import { parsePage } from '../parse.ts';
import { restoreAddress } from './address.ts';
import { toText } from './decode.ts';
import { type Part, readMessage, withoutBrackets } from './mime.ts';
import { addSavedFiles, type SavedFile } from './saved-files.ts';

/** The headers are sought in this many bytes. An e-mail's servers put many of their own first. */
const HEAD_LENGTH = 64 * 1024;
const LEAD = /^(?:\xef\xbb\xbf)?\s*(?:From .*\r?\n)?/;
const HEADERS = /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?(?:mime-version:|content-type:\s*multipart\/)/i;
/** RFC 2557 gives this address to a page that names none. */
const NO_ADDRESS = 'thismessage:/';

export function isArchive(bytes: Uint8Array): boolean {
  return HEADERS.test(messageIn(bytes.subarray(0, HEAD_LENGTH)));
}

/** `encoding` overrides those that the parts declare. */
export function openArchive(bytes: Uint8Array, encoding: string | undefined, warnings: Set<string>): LightDocument {
  const message = readMessage(messageIn(bytes));
  const parts = partsOf(message);
  const page = pageIn(message);
  if (message.isCutOff) {
    if (!page || page === parts.at(-1)) throw new ClipError('not-html', 'The MHTML archive is cut off.');
    warnings.add('The MHTML archive is cut off. Some of its styles, frames or pictures may be missing.');
  }
  if (!page) throw new ClipError('not-html', 'The MHTML archive or e-mail holds no HTML page.');
  const { address, url, charset, read } = fileOf(page);
  const tree = parsePage(toText(read(), encoding ?? charset), warnings);
  restoreAddress(tree, url);
  const files = filesByAddress(parts);
  const find = (reference: string, from: string): SavedFile | undefined =>
    files.get(reference) ?? files.get(wholeAddress(reference, from));
  addSavedFiles(tree, address, { find, encoding, warnings });
  return tree.document;
}

/** Returns the content of those parts that have one of the addresses. */
export function archivedFiles(bytes: Uint8Array, addresses: ReadonlySet<string>): Map<string, Uint8Array> {
  const files = [...filesByAddress(partsOf(readMessage(messageIn(bytes))))];
  return new Map(files.filter(([address]) => addresses.has(address)).map(([address, { read }]) => [address, read()]));
}

function messageIn(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('latin1').replace(LEAD, '');
}

function partsOf(part: Part): Part[] {
  return part.children.length > 0 ? part.children.flatMap(partsOf) : [part];
}

/** The page is the part that `start` names, the last of several alternatives, or else the first that is HTML. */
function pageIn(part: Part): Part | undefined {
  const { type, parameters, children } = part;
  if (type.includes('html')) return part;
  const start = withoutBrackets(parameters.start ?? '');
  const inOrder = type === 'multipart/alternative' ? children.toReversed() : children;
  const named = children.find(({ id, location }) => id === start || location === start);
  const pages = inOrder.flatMap((child) => pageIn(child) ?? []);
  return (named && pageIn(named)) ?? pages.find(({ isAttachment }) => !isAttachment) ?? pages[0];
}

/** Of two parts with one address, the first counts. */
function filesByAddress(parts: Part[]): Map<string, SavedFile> {
  const files = new Map<string, SavedFile>();
  for (const part of parts.toReversed()) {
    const file = fileOf(part);
    if (part.id) files.set(wholeAddress(`cid:${part.id}`), file);
    if (part.location) files.set(part.location, file).set(file.address, file);
  }
  return files;
}

function fileOf({ location, id, parameters, read }: Part): SavedFile {
  const address = wholeAddress(location ?? `?${id}`);
  return { address, url: webUrl(address)?.href, charset: parameters.charset, read };
}

function wholeAddress(reference: string, base = NO_ADDRESS): string {
  if (/^cid:/i.test(reference)) return `cid:${percentDecoded(reference.slice('cid:'.length))}`;
  return URL.canParse(reference, base) ? new URL(reference, base).href : reference;
}
