// Pours a corpus page's own text into small random layouts, whose labels are exact. The corpus has few small pages,
// and its labels often omit the short lines, tables, code and sources that a note needs.
import type { Passage } from '../../src/score/facts/passages.ts';
import type { Label } from './labels.ts';

export interface Rebuilt {
  html: string;
  /** Whether a block with this text is body. */
  isBody(text: string): boolean;
}

const NAMES: Record<string, string[]> = {
  menu: ['nav', 'header', 'div class="menu"', 'div id="top"'],
  column: ['main', 'article', 'div id="primary"', 'div class="post"'],
  body: ['div class="content"', 'div class="entry-content"', 'div class="text"', 'section'],
  side: ['aside', 'div class="sidebar"', 'div class="right"'],
  after: ['div class="more"', 'div class="info"', 'section'],
  foot: ['footer', 'div class="footer"', 'div id="bottom"'],
};

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

class Layout {
  readonly bodyTexts = new Set<string>();
  readonly #random: () => number;
  readonly #prose: string[];
  readonly #noise: Passage[];
  readonly #namedShare: number;

  constructor(prose: string[], noise: Passage[], random: () => number) {
    this.#prose = prose;
    this.#noise = noise;
    this.#random = random;
    this.#namedShare = this.#pick([0, 0, 0.5, 1]);
  }

  page(title: string): string {
    const heading = this.#pick([
      `<h1>${escaped(title)}</h1>`,
      `<h1>${escaped(title)}</h1>`,
      `<div><b>${escaped(title)}</b></div>`,
    ]);
    const flow = this.#flow();
    const body = this.#probability(0.6) ? this.#box('body', flow) : flow;
    const after = this.#maybe(0.4, () =>
      this.#box('after', this.#pick([this.#links(2, 4, 15), this.#links(2, 4, 0) + this.#blurb()])),
    );
    const column = this.#box('column', heading + body) + after;
    const side = this.#maybe(
      0.85,
      () => this.#list(this.#links(3, 7, 15, 'li')) + this.#maybe(0.6, () => this.#blurb()),
    );
    const menu = this.#probability(0.5) ? this.#links(3, 8, 0) : this.#list(this.#links(3, 8, 0, 'li'));
    const foot = `${escaped(this.#noise.at(-1)?.block.text ?? '')} ${this.#links(0, 3, 0)}`;
    const sideFirst = this.#probability(0.3);
    const head = `<title>${escaped(title)}</title>`;
    if (this.#probability(0.12)) {
      const cells = sideFirst ? [side, column] : [column, side];
      return `${head}<table><tr><td colspan=2>${menu}<tr><td>${cells.join('<td>')}<tr><td colspan=2>${foot}</table>`;
    }
    const middle = sideFirst ? this.#box('side', side) + column : column + this.#box('side', side);
    return `${head}${this.#box('menu', menu)}<div>${middle}</div>${this.#box('foot', foot)}`;
  }

  #flow(): string {
    const paragraph = this.#pick<(text: string) => string>([
      (text) => `<p>${text}</p>`,
      (text) => `<p>${text}</p>`,
      (text) => `<p>${text}</p>`,
      (text) => `<div class="qq"><p>${text}</p></div>`,
      (text) =>
        this.#nested(
          'section',
          `<section style="margin:0 0 1em;line-height:1.6"><span style="font-size:16px">${text}</span></section>`,
        ),
      (text) => `${text}<br><br>`,
    ]);
    const isChunked = this.#probability(0.25);
    const chunks = [''];
    for (let left = this.#between(2, 7); left > 0; left--) {
      const extra = chunks.join('') ? this.#maybe(0.4, () => this.#extra(paragraph)) : '';
      chunks.push(`${chunks.pop()}${extra}${paragraph(this.#body(this.#between(60, 300)))}`);
      if (isChunked && left > 1 && this.#probability(0.5)) chunks.push('');
    }
    if (!isChunked)
      return this.#maybe(0.1, () => this.#facts()) + chunks.join('') + this.#maybe(0.3, () => this.#extra(paragraph));
    const gap = (): string => this.#maybe(0.6, () => `<div class="zz">${this.#links(1, 1, 15)}</div>`);
    return chunks
      .map(
        (chunk, index) => (index ? gap() : '') + this.#nested(`div class="${this.#pick(['kk', 'kk', 'vv'])}"`, chunk),
      )
      .join('');
  }

  #extra(paragraph: (text: string) => string): string {
    const many = (make: () => string): string => Array.from({ length: this.#between(2, 4) }, make).join('');
    return this.#pick<() => string>([
      () => paragraph(this.#body(this.#between(10, 50))),
      () => `<h2>${this.#body(20)}</h2>${this.#nested('div', paragraph(this.#body(120)))}`,
      () =>
        this.#nested(
          'div',
          `<pre><code>${many(() => `<span class="token">${this.#body(12)}</span>(${this.#between(1, 99)});\n`)}</code></pre>`,
        ),
      () => this.#list(many(() => `<li>${this.#body(this.#between(8, 60))}</li>`)),
      () =>
        paragraph(this.#body(40)) +
        this.#list(many(() => `<li><a href="https://example.org/${this.#between(1, 999)}">${this.#body(35)}</a></li>`)),
      () => this.#facts(),
      () => `<blockquote><p>${this.#body(90)}</p></blockquote>`,
      () => '<div><img src="/picture.jpg" width="640" height="400"></div>',
    ])();
  }

  #facts(): string {
    const columns = this.#between(2, 4);
    const row = (): string =>
      `<tr>${Array.from({ length: columns }, () => `<td>${this.#body(this.#between(3, 16))}`).join('')}`;
    return this.#nested('div', `<table>${Array.from({ length: this.#between(2, 5) }, row).join('')}</table>`);
  }

  /** The start of one of the page's paragraphs, about `length` letters long. */
  #body(length: number): string {
    const source = this.#pick(this.#prose);
    const isSpaced = source.includes(' ', 8) && !/[\u4e00-\u9fff]/.test(source);
    const start = length < 60 ? Math.floor(this.#random() * source.length * 0.5) : 0;
    const piece = source.slice(start, start + (isSpaced ? length : Math.ceil(length / 2.5))).trim();
    const text = length > 20 ? piece + (isSpaced ? '.' : '。') : piece;
    this.bodyTexts.add(text);
    return escaped(text);
  }

  #links(least: number, most: number, shortest: number, tag = 'span'): string {
    const fits = this.#noise.filter(
      ({ text, linkShare }) => linkShare > 0.9 && text.length >= shortest && text.length < 25 + 4 * shortest,
    );
    const link = (): string =>
      `<${tag}><a href="/${this.#between(1, 999)}">${escaped(this.#pick(fits).block.text)}</a></${tag}> `;
    return fits.length > 0 ? Array.from({ length: this.#between(least, most) }, link).join('') : '';
  }

  #blurb(): string {
    const fits = this.#noise.filter(({ prose }) => prose > 0 && prose < 250);
    const text = fits.length > 0 ? escaped(this.#pick(fits).block.text) : '';
    return this.#pick([`<p>${text}</p>`, `<div>${text}</div>`, text]);
  }

  #list(items: string): string {
    return `<ul>${items}</ul>`;
  }

  #box(part: string, inner: string): string {
    const opening = this.#probability(this.#namedShare)
      ? this.#pick(NAMES[part] ?? [])
      : `div class="x${'_'.repeat(this.#between(1, 9))}"`;
    return `<${opening}>${inner}</${opening.split(' ')[0]}>`;
  }

  #nested(opening: string, inner: string): string {
    const depth = this.#between(0, 3);
    return `<${opening}>`.repeat(depth) + inner + `</${opening.split(' ')[0]}>`.repeat(depth);
  }

  #maybe(probability: number, make: () => string): string {
    return this.#probability(probability) ? make() : '';
  }

  #probability(probability: number): boolean {
    return this.#random() < probability;
  }

  #between(least: number, most: number): number {
    return least + Math.floor(this.#random() * (most - least + 1));
  }

  #pick<Item>(items: Item[]): Item {
    return items[this.#between(0, items.length - 1)] as Item;
  }
}

/** Undefined for a page with too little of either body or noise. */
export function rebuild(
  title: string,
  passages: Passage[],
  labels: Label[],
  random: () => number,
): Rebuilt | undefined {
  const bodyIndexes = passages.filter(({ index }) => (labels[index]?.body ?? 0) > 0.9).map(({ index }) => index);
  const prose = passages
    .filter(({ index, prose }) => prose > 120 && bodyIndexes.includes(index))
    .map(({ block }) => block.text);
  const [first = 0, last = 0] = [bodyIndexes[0], bodyIndexes.at(-1)];
  const noise = passages.filter(({ index }) => index < first - 3 || index > last + 3);
  if (prose.length < 4 || noise.length < 12) return undefined;
  const layout = new Layout(prose, noise, random);
  const html = layout.page(title);
  const texts = [...layout.bodyTexts];
  const noiseTexts = new Set([title, ...noise.map(({ block }) => block.text)]);
  // Code is made of several pieces, and is told by its first.
  const isBody = (text: string): boolean =>
    !noiseTexts.has(text) && texts.some((body) => text === body || text.startsWith(`${body}(`));
  return { html, isBody };
}
