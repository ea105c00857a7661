// Puts the stylesheets, frames and pictures that were saved with a page, in an archive or a folder, into its tree.
import { imageExtensionOf, mediaTypeOf } from '../../note/image-type.ts';
import { largestCandidate } from '../../recognize/image.ts';
import { imageUrl, webUrl } from '../../shared/address/resolve.ts';
import type { LightElement } from '../dom.ts';
import { MAX_FRAME_DEPTH, parsePage } from '../parse.ts';
import type { Tree } from '../tree.ts';
import { restoreAddress, savedFrom } from './address.ts';
import { toText } from './decode.ts';
import { binaryKindOf } from './kind.ts';
import { withImports } from './stylesheet-imports.ts';
import { type FileKind, UnreadFiles } from './unread-files.ts';

export interface SavedFile {
  /** The file's place in its archive or folder, which its own references start from. */
  address: string;
  /** The address at which a reader of the note can open the file, on the web or on disk. */
  url?: string;
  charset?: string;
  read(): Uint8Array;
}

interface Reading {
  /** Returns undefined if the reference leads elsewhere, and throws if the file should be there and is not. */
  find(reference: string, from: string, kind?: FileKind): SavedFile | undefined;
  /** The encoding of the frames, which overrides their own. */
  encoding: string | undefined;
  warnings: Set<string>;
}

/** Each use of a file counts toward these limits, so that a page cannot multiply one large file. */
const MAX_TEXT_MB = 50;
const MAX_PICTURE_BYTES = 50 * 1024 * 1024;
const MEDIA_TAG = /^(?:video|audio|source|embed|object)$/;
/** A browser saves no file for an address with a scheme or a host, so none is missing. */
const ELSEWHERE = /^\s*(?:(?!file:)[a-z][\w+.-]+:|\/\/|$)/i;

/** `address` is the page's own place among the files. */
export function addSavedFiles(tree: Tree, address: string, reading: Reading): void {
  const reader = new SavedFileReader(reading, address);
  reader.fill(tree, address, 0);
  for (const warning of reader.unread.warnings) reading.warnings.add(warning);
}

class SavedFileReader {
  readonly unread = new UnreadFiles();
  readonly #reading: Reading;
  /** Each frame is opened only once, since frames may refer to each other in a cycle. */
  readonly #opened: Set<string>;
  #textBytes = 0;
  #pictureBytes = 0;

  constructor(reading: Reading, address: string) {
    this.#reading = reading;
    this.#opened = new Set([address]);
  }

  fill({ elements, document }: Tree, from: string, frameDepth: number): void {
    for (const element of elements) {
      const { name, attribs } = element;
      if (name === 'style') element.stylesheet = this.#withImports(element.textContent, from, new Set());
      else if (name === 'link' && isStylesheet(element))
        element.stylesheet = this.#stylesheet(attribs.href ?? '', from, new Set());
      else if (name === 'img') this.#embedPicture(element, from);
      else if (name === 'iframe' || name === 'frame') this.#fillFrame(element, from, document.URL, frameDepth + 1);
      else if (MEDIA_TAG.test(name)) this.#linkMedia(element, from);
    }
  }

  /** Runs `use` on the file that a reference names, if it names one, and records a failure. */
  #withFile<Result>(
    kind: FileKind,
    reference: string,
    from: string,
    use: (file: SavedFile) => Result,
  ): Result | undefined {
    try {
      const file = this.#reading.find(reference, from, kind);
      if (file) return use(file);
      if (kind === 'stylesheet' && !ELSEWHERE.test(reference)) throw new Error("It is not among the page's own files.");
    } catch (error) {
      this.unread.add(kind, reference, (error as Error).message);
    }
    return undefined;
  }

  /** A file whose loss costs no text and no picture needs no warning. */
  #urlOnDisk(reference: string | undefined, from: string): string | undefined {
    try {
      const url = reference && this.#reading.find(reference, from)?.url;
      return url?.startsWith('file:') ? url : undefined;
    } catch {
      return undefined;
    }
  }

  #readText(file: SavedFile): Uint8Array {
    if (this.#textBytes > MAX_TEXT_MB * 1024 * 1024)
      throw new Error(`The page's stylesheets and frames are over ${MAX_TEXT_MB} MB in all.`);
    const bytes = file.read();
    this.#textBytes += bytes.length;
    return bytes;
  }

  #stylesheet(reference: string, from: string, imported: Set<string>): string {
    const read = (sheet: SavedFile): string => {
      if (imported.has(sheet.address)) return '';
      const css = toText(this.#readText(sheet), sheet.charset);
      return this.#withImports(css, sheet.address, imported.add(sheet.address));
    };
    return this.#withFile('stylesheet', reference, from, read) ?? '';
  }

  #withImports(css: string, from: string, imported: Set<string>): string {
    return withImports(css, (reference) => this.#stylesheet(reference, from, imported));
  }

  /** A picture whose address on the web is known keeps that, as on the live page. Any other goes into the note. */
  #embedPicture({ attribs }: LightElement, from: string): void {
    // Firefox saves every size of a picture.
    const largest = largestCandidate(attribs.srcset);
    if (largest && this.#urlOnDisk(largest, from)) {
      attribs.src = largest;
      delete attribs.srcset;
    }
    this.#withFile('picture', attribs.src ?? '', from, ({ url, read }) => {
      if (webUrl(url ?? '')) return;
      const bytes = this.#pictureBytes < MAX_PICTURE_BYTES ? read() : undefined;
      this.#pictureBytes += bytes?.length ?? 0;
      const data = bytes && dataUrlOf(bytes);
      // A note embeds only the usual bitmaps, since an SVG may hold a script. A book takes any picture from `src`.
      const saved = imageUrl(data, '') || url;
      if (saved) attribs.savedSrc = saved;
      else if (data) attribs.src = data;
      else throw new Error("The page's pictures are too large to embed.");
    });
  }

  #linkMedia({ name, attribs }: LightElement, from: string): void {
    const attribute = name === 'object' ? 'data' : 'src';
    const url = this.#urlOnDisk(attribs[attribute], from);
    if (url) attribs[attribute] = url;
    // The `img` beside a `source` has the same picture, and is embedded.
    if (this.#urlOnDisk(largestCandidate(attribs.srcset), from)) delete attribs.srcset;
  }

  /** A frame of another origin stays an embed, as on the live page. */
  #fillFrame(element: LightElement, from: string, pageUrl: string, frameDepth: number): void {
    const { attribs, contentDocument } = element;
    const { encoding, warnings } = this.#reading;
    if (contentDocument) return;
    this.#withFile('frame', attribs.src ?? '', from, (file) => {
      const bytes = this.#readText(file);
      const text = toText(bytes, encoding ?? file.charset);
      const tree = binaryKindOf(text, bytes) ? undefined : parsePage(text, warnings, frameDepth);
      const address = (tree && !webUrl(file.address) && savedFrom(tree)) || file.address;
      const url = webUrl(address);
      attribs.src = url?.href ?? (tree ? '' : (file.url ?? ''));
      // Chromium saves its own error page in place of a frame that did not load.
      if (!tree || address.startsWith('chrome-error:') || this.#opened.has(file.address)) return;
      if (url && pageUrl && url.origin !== webUrl(pageUrl)?.origin) return;
      if (frameDepth > MAX_FRAME_DEPTH) throw new Error(`It is nested in more than ${MAX_FRAME_DEPTH} frames.`);
      this.#opened.add(file.address);
      restoreAddress(tree, address);
      this.fill(tree, file.address, frameDepth);
      element.contentDocument = tree.document;
    });
  }
}

function isStylesheet({ attribs: { rel = '', disabled } }: LightElement): boolean {
  return /(?:^|\s)stylesheet(?:\s|$)/i.test(rel) && !/alternate/i.test(rel) && disabled === undefined;
}

function dataUrlOf(bytes: Uint8Array): string {
  const extension = imageExtensionOf(bytes);
  if (!extension) throw new Error('It is not an image.');
  return `data:${mediaTypeOf(extension)};base64,${Buffer.from(bytes).toString('base64')}`;
}
