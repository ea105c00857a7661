import fc from 'fast-check';
import { parse, serializeOuter } from 'parse5';
import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/node/parse.ts';

const TAGS = 'p b a pre table tr td col colgroup select option template frameset script style title svg body html';
const MARKUP = ['<a title="', "<a title='", '">', "'>", '<!--', '-->', '<![CDATA[', ']]>', '<', '</', '-', '>'];
const TEXTS = ['one', 'two words', ' ', '\n', '\r', '\r\n', '\t', '\0', '&amp;', '&not', '&', '😀', '\ud83d', '\ude00'];
const piece = fc.oneof(
  fc.constantFrom(...TAGS.split(' ').flatMap((tag) => [`<${tag}>`, `</${tag}>`])),
  fc.constantFrom(...MARKUP),
  { arbitrary: fc.constantFrom(...TEXTS), weight: 3 },
);

function expectStandardTree(source: string): void {
  const standard = parse(source).childNodes.find(({ nodeName }) => nodeName === 'html');
  expect(parseDocument(source).documentElement.outerHTML).toBe(serializeOuter(standard));
}

test('any markup gives the tree that plain parse5 builds', () => {
  const markup = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  fc.assert(fc.property(markup, expectStandardTree), { numRuns: 3000 });
});

test('so does a page long enough for the parser to drop what it has read', () => {
  expectStandardTree(`<p title="a 😀\r\nb">c &amp; 😀 d\r\n<!-- e --><script>f < g</script>`.repeat(5000));
});
