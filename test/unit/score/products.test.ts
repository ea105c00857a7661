import { expect, test } from 'vitest';
import { linked, shape } from '../../support/shape.ts';
import { paragraphs, STORY } from '../../support/site.ts';

const [DESCRIPTION] = STORY;
const BUTTON = '<div><button>Add to basket</button></div>';
const declared = (price, fields = {}) => linked({ '@type': 'Product', offers: { price }, ...fields });
const page = (offer, after = '', before = '') =>
  `<header><a href=/cart>Basket: £0.00</a><div>Free delivery over £50</div><ul>${'<li><a href=/all>Shop</a>'.repeat(12)}</ul></header>
  <main>${before}<div><h1>The last ferry</h1>${offer}</div><div data-p=0.9>${paragraphs([DESCRIPTION])}</div>${after}</main>`;
const cards = (price) =>
  ['A map of the sound', 'A flask for two', 'A woollen blanket', 'A tide table for 2025']
    .map(
      (name, at) =>
        `<div class=tile><img src=/other-${at}.jpg><div><a href=/item/${at}>${name}</a></div>${price}</div>`,
    )
    .join('');

test.each([
  ['by its currency', `<div>£24.00</div>${BUTTON}`, ['£24.00']],
  ['by its name', `<div class=price>136</div>${BUTTON}`, ['136']],
  ['in Chinese', '<div>特價 294 元</div><div><button>加入購物車</button></div>', ['特價 294 元']],
  ['in parts', `<div class=price><div>€</div><div>1.599</div><div>,95</div></div>${BUTTON}`, ['€', '1.599', ',95']],
  ['with the price before it', `<div><del>£30</del><div>£24</div></div>${BUTTON}`, ['£30', '£24']],
  ['and not the cost of delivery', `<div class=shipping>£3.95</div>${BUTTON}<div>£24</div>`, ['£24']],
])('the price is found %s', (_, offer, lines) => {
  expect(shape(page(offer)).kept).toEqual([...lines, DESCRIPTION]);
});

test('the declared amount picks the price among several', () => {
  const offer = `<div>3 payments of €533.00</div>${BUTTON}<div>€ 1.599,00</div>`;
  expect(shape(declared('1599.00') + page(offer)).kept).toEqual(['€ 1.599,00', DESCRIPTION]);
});

test('a stale amount loses to the shown price, even where another product costs as much', () => {
  const html = declared(9) + page('<div>£24</div>', `<div>${cards('<div>£9</div>')}</div>`);
  expect(shape(html).kept).toEqual(['£24', DESCRIPTION]);
});

test.each([
  ['with prices', '<div>£9</div>'],
  ['whose prices have not loaded', ''],
])('other products go %s, and so does their heading', (_, price) => {
  const row = `<div data-p=0.9><h2>Goes well with</h2><div>${cards(price)}</div></div>`;
  expect(shape(page(`<div>£24</div>${BUTTON}`, row)).kept).toEqual(['£24', DESCRIPTION]);
});

test('the gallery stays without its thumbnails', () => {
  const slides = (name, size) =>
    `<div class=${name}>${[1, 2].map((at) => `<div><img src=/p/ferry-${at}_${size}x.jpg></div>`).join('')}</div>`;
  const gallery = `<div><ul><li>${slides('thumbnails', 80)}</ul>${slides('stage', 900)}</div>`;
  const html = declared(24, { image: 'https://cdn.example/ferry-1.jpg' }) + page('<div>£24</div>', '', gallery);
  expect(shape(html).kept).toEqual(['/p/ferry-1_900x.jpg', '/p/ferry-2_900x.jpg', '£24', DESCRIPTION]);
});

test('the main picture stays, although a label shares its line', () => {
  const gallery = '<div><img src=/p/1.jpg alt="The last ferry"> <a href=#more>More images</a></div>';
  expect(shape(page(`<div>£24</div>${BUTTON}`, '', gallery)).reasonFor('More images')).toBe(
    'is a picture of the product',
  );
});

test.each([
  ['a name', '<div class=product-specs data-p=0.05><div>Length</div><div>31 cm</div></div>', []],
  ['a heading', '<div><h2>规格参数</h2><div data-p=0.05><div>Length</div><div>31 cm</div></div></div>', ['规格参数']],
])('specifications stay that have %s', (_, details, heading) => {
  const { kept } = shape(page(`<div>£24</div>${BUTTON}`, details));
  expect(kept).toEqual(['£24', DESCRIPTION, ...heading, 'Length', '31 cm']);
});

test('a list of products keeps them all, under a filter by price', () => {
  const filter = `<ul>${[10, 20, 50, 100].map((limit) => `<li>Up to £${limit}`).join('')}</ul>`;
  const html = `<a href=/cart>Basket</a><h1>The last ferry</h1>${filter}<div data-p=0.9>${cards('<div>£9</div>')}</div>`;
  expect(shape(html).keeps('A tide table')).toBe(true);
});

test('a list of products keeps them all, although it declares one product', () => {
  const html = `${declared(9)}<main><h1>The last ferry</h1><div data-p=0.9>${cards(`<div>£9</div>${BUTTON}`)}</div></main>`;
  expect(['A map', 'A tide table'].map(shape(html).keeps)).toEqual([true, true]);
});
