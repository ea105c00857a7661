// An MHTML archive holds a page with its styles, iframes and images in one file, as Chrome, Edge and Word save it.
import { type MHTML, parse, type Resource } from 'mhtml-to-html';
import { webUrl } from '../../shared/address/resolve.ts';
import { ClipError } from '../../shared/error.ts';
import type { LightDocument } from '../document.ts';
import type { LightElement } from '../dom.ts';
import { MAX_FRAME_DEPTH, parsePage } from '../parse.ts';
import { restoreAddress } from './address.ts';

/** The headers are sought in this many bytes at the start, and the closing boundary in as many at the end. */
const EDGE_LENGTH = 4096;
const HEADERS =
  /^(?:\xef\xbb\xbf)?\s*(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?(?:mime-version:|content-type:\s*multipart\/)/i;
const IMPORT = /@import\s*(?:url\(\s*)?["']?([^"')\s;]+)["']?\s*\)?([^;]{0,500});/gi;
const LAST_EQUALS_SIGN = /(=3D(?:=\r?\n)?)(\r?\n)/g;

export function isArchive(bytes: Uint8Array): boolean {
  return HEADERS.test(asLatin1(bytes.subarray(0, EDGE_LENGTH)));
}

export function openArchive(bytes: Uint8Array, warnings: Set<string>): LightDocument {
  const parts = partsOf(bytes);
  const page = parts.resources[parts.index];
  if (!page || !/html/i.test(page.contentType ?? ''))
    throw new ClipError('not-html', 'The MHTML archive holds no page.');
  const boundary = /boundary="?([^";]+)/i.exec(parts.headers['content-type'] ?? '')?.[1];
  if (boundary && !asLatin1(bytes.subarray(-EDGE_LENGTH)).includes(`--${boundary}--`)) {
    if (Object.values(parts.resources).at(-1) === page)
      throw new ClipError('not-html', 'The MHTML archive is cut off.');
    warnings.add('The MHTML archive is cut off. Some of its styles, frames or pictures may be missing.');
  }
  return new Archive(parts, warnings).open(page, 0);
}

/** Returns the content of those parts that have one of the addresses. */
export function archivedFiles(bytes: Uint8Array, addresses: ReadonlySet<string>): Map<string, Uint8Array> {
  const wanted = Object.values(partsOf(bytes).resources).filter(({ id }) => addresses.has(id));
  return new Map(
    wanted.map(({ id, data, transferEncoding }) => [
      id,
      Buffer.from(data, transferEncoding === 'base64' ? 'base64' : 'utf8'),
    ]),
  );
}

function partsOf(bytes: Uint8Array): MHTML {
  // The library mistakes an encoded `=` at the end of a line for a soft line break, unless the line end is encoded too.
  return parse(Buffer.from(asLatin1(bytes).replace(LAST_EQUALS_SIGN, '$1=0A=$2'), 'latin1'));
}

function asLatin1(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('latin1');
}

class Archive {
  readonly #parts: MHTML;
  readonly #warnings: Set<string>;
  /** Each part is opened only once, since parts may refer to each other in a cycle. */
  readonly #opened = new Set<Resource>();

  constructor(parts: MHTML, warnings: Set<string>) {
    this.#parts = parts;
    this.#warnings = warnings;
  }

  open(page: Resource, frameDepth: number): LightDocument {
    this.#opened.add(page);
    const tree = parsePage(page.data, this.#warnings, frameDepth);
    for (const element of tree.elements) {
      const { name, attribs } = element;
      if (name === 'style') element.stylesheet = this.#withImports(element.textContent, page, new Set());
      else if (name === 'link' && /^\s*stylesheet\s*$/i.test(attribs.rel ?? ''))
        element.stylesheet = this.#stylesheet(attribs.href, page, new Set());
      else if (name === 'img') this.#embedImage(element, page);
      else if (name === 'iframe' || name === 'frame') this.#fillFrame(element, page, frameDepth + 1);
    }
    restoreAddress(tree, page.id);
    return tree.document;
  }

  #find(address: string | undefined, from: Resource): Resource | undefined {
    const { resources, frames } = this.#parts;
    const own = (table: Record<string, Resource>, key: string): Resource | undefined =>
      Object.hasOwn(table, key) ? table[key] : undefined;
    if (!address) return undefined;
    const id = `<${address.replace(/^cid:/i, '')}>`;
    const whole = URL.canParse(address, from.id) ? new URL(address, from.id).href : address;
    return own(resources, address) ?? own(resources, whole) ?? own(frames, id) ?? own(resources, id);
  }

  #stylesheet(address: string | undefined, from: Resource, imported: Set<Resource>): string {
    const sheet = this.#find(address, from);
    return sheet && !imported.has(sheet) ? this.#withImports(sheet.data, sheet, imported.add(sheet)) : '';
  }

  #withImports(css: string, from: Resource, imported: Set<Resource>): string {
    return css.replace(IMPORT, (_, address: string, conditions: string) => {
      const media = conditions.replace(/layer(?:\([^)]*\))?/, '');
      const rules = `@media ${media}{${this.#stylesheet(address, from, imported)}}`;
      return media === conditions ? rules : `@layer{${rules}}`;
    });
  }

  /** An image from the web keeps its address, as on the live page. Any other exists only in the archive. */
  #embedImage({ attribs }: LightElement, page: Resource): void {
    const image = this.#find(attribs.src, page);
    if (image?.transferEncoding === 'base64' && !webUrl(image.id))
      attribs.src = `data:${image.contentType?.split(';')[0]};base64,${image.data}`;
  }

  /** An iframe of another origin stays an embed, as on the live page. */
  #fillFrame(element: LightElement, page: Resource, frameDepth: number): void {
    const frame = this.#find(element.attribs.src, page);
    // Chromium saves its own error page in place of a frame that did not load.
    if (!frame || element.contentDocument || frame.id?.startsWith('chrome-error:')) return;
    const origin = webUrl(frame.id)?.origin;
    if (origin) element.attribs.src = frame.id;
    const isOwn = !origin || origin === webUrl(page.id)?.origin;
    if (isOwn && frameDepth <= MAX_FRAME_DEPTH && !this.#opened.has(frame))
      element.contentDocument = this.open(frame, frameDepth);
  }
}
