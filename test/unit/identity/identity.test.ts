import { expect, test } from 'vitest';
import { comparePages } from '../../../src/identity/identity.ts';
import { identifyRoughly } from '../../../src/identity/rough-body.ts';
import { prose } from '../../e2e/support/pages.ts';
import { pageAt as readAt } from '../extension/samples.ts';

const pageAt = (url, html, load?) => identifyRoughly(readAt(url, html, load).snapshot);
const JOB = 'https://a.test/job';
const STANDARD = prose('our firm', 3);
const advert = (title, own = prose(title, 1)) => `<title>${title}</title><h1>${title}</h1>${own}${STANDARD}`;
const COOK = advert('Cook');
const SAME_LOAD = 0;
const LATER = 1;

test.each([
  ['itself', '?id=1', COOK, SAME_LOAD, 'same'],
  ['itself under a parameter that Pith does not know', '?id=1&shared=7', COOK, LATER, 'same'],
  ['itself under another value of one', '?id=section', COOK, LATER, 'same'],
  ['itself with another count of readers', '?id=x', `${COOK}<p>1,204 views</p><p>阅读 88</p>`, LATER, 'same'],
  ['itself, revised', '?id=1', advert('Cook', prose('ovens', 1)), LATER, 'same'],
  ['itself, grown', '?id=1', COOK + prose('more', 40), SAME_LOAD, 'same'],
  ['itself under a new headline', '?id=1', COOK.replaceAll('>Cook<', '>Chef<'), LATER, 'likely'],
  ['itself, rewritten', '?id=1', `<h1>Cook</h1>${prose('ovens')}`, LATER, 'likely'],
  ['an advert drawn in its place', '?id=1', advert('Baker'), SAME_LOAD, 'other'],
  ['itself, revised under a new headline', '?id=1', advert('Chef'), LATER, 'likely'],
  ['an advert that differs in its title alone', '?id=1', COOK.replaceAll('>Cook<', '>Chef<'), SAME_LOAD, 'other'],
  ['an advert of the same title drawn in its place', '?id=1', advert('Cook', prose('ships', 1)), SAME_LOAD, 'likely'],
  ['an advert of the same title with another id', '?id=2', advert('Cook', prose('ships', 1)), LATER, 'other'],
  ['one that differs only in its pay', '?id=2', advert('Cook', `<p>£30,000</p>${prose('Cook', 1)}`), LATER, 'other'],
])('an advert against %s', (_, query, html, load, match) => {
  expect(comparePages(pageAt(`${JOB}?id=1`, COOK).identity, pageAt(JOB + query, html, load))).toBe(match);
});

test.each([
  ['under one name of the app', (subject) => `<h1>Mail</h1><h2>${subject}</h2>${STANDARD}`],
  ['that are one picture each', (subject) => `<h1>Gallery</h1><img src="/${subject}.png" width="400" height="300">`],
  ['in Chinese', (subject) => `<h1>通知</h1><p>${subject}号船今天回港。请家属到码头等候。</p>`],
])('two pages of an app that keeps its address, %s, are not the same', (_, draw) => {
  const [one, other] = ['one', 'two'].map((subject) => pageAt(JOB, draw(subject)));
  expect([comparePages(one.identity, one), comparePages(one.identity, other)]).toEqual([
    'same',
    expect.not.stringMatching('same'),
  ]);
});

test('on a later visit, an app with one address has another page under another headline', () => {
  expect(comparePages(pageAt(JOB, COOK).identity, pageAt(JOB, advert('Baker'), LATER))).toBe('other');
});

test('stored identities keep their meaning', () => {
  expect(pageAt(`${JOB}?id=1`, '<h1>Cook</h1><p>We bake. 我们烤面包。</p>').identity).toMatchInlineSnapshot(`
    {
      "count": 2,
      "digest": "1j9e7cq",
      "headline": "1udq9t5",
      "length": 14,
      "load": 0,
      "parameters": [
        "7pm8yq",
      ],
      "path": "ucdzr1",
      "samples": "uwq8uwq8uwq8uwq8uwq8uwq8uwq8uwq8uwq8uwq8uwq8uwq8uwq8uwq88pvh8pvh8pvh8pvh8pvh8pvh8pvh8pvh8pvh8pvh",
    }
  `);
});
