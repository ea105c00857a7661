import { expect, test } from 'vitest';
import { clipHtml } from '../../../src/node/index.ts';
import { publicAddress } from '../../../src/shared/address/clean.ts';
import { addressParts, compareAddresses } from '../../../src/shared/address/compare.ts';
import { linkUrl } from '../../../src/shared/address/resolve.ts';
import { pageAddress } from '../../../src/snapshot/page-address.ts';
import { pageAt } from '../extension/samples.ts';

const SITE = 'https://a.test';
const SECRET = '9f8a7c6b5d4e3f2a1b0c9d8e7f6a5b4c';

test.each([
  ['/p?utm_source=x&id=2&fbclid=y#part', '/p?id=2#part'],
  ['/p?spm_id_from=1&vd_source=2&pk_campaign=3', '/p'],
  ['/p?access_token=abc&pk_id=1', '/p?pk_id=1'],
  ['/p?API_KEY=abc&sessionid=0&PHPSESSID=x&password=y', '/p'],
  [`/p?t=4&sid=${SECRET}&s=${SECRET}&token=${SECRET}`, '/p?t=4'],
  [`/p;jsessionid=${SECRET}?id=2`, '/p?id=2'],
  ['/p?who=eyJhbGci.eyJzdWIi.c2ln', '/p'],
  ['/p#access_token=abc&token_type=bearer', '/p'],
  ['/#/post/2?access_token=abc&tab=1', '/#/post/2?tab=1'],
  ['/in?next=%2Fp%3Fid%3D2%26access_token%3Dabc&lang=en', '/in?lang=en'],
  ['/f?X-Amz-Signature=abc&X-Amz-Credential=d', '/f'],
])('%s is %s in a note', (url, cleaned) => {
  expect(publicAddress(SITE + url)).toBe(SITE + cleaned);
});

test.each([
  '/s?q=%B3%B1&flag',
  '/get?share_id=7',
  '/story?sid=12&session_id=4&code=AB12&key=tides',
  '/swap?token=ETH',
  `/coin?token=0x${SECRET}`,
  '/play?act=1&scene=2',
  '/list?page_token=abc123def',
  '/search?q=password',
  '/#/post/2',
  '/p#a=b',
])('%s names a page, and stays as it is', (url) => {
  expect(publicAddress(SITE + url)).toBe(SITE + url);
});

test.each([
  ['/start', '/start.html', 'equal'],
  ['/docs/', '/docs/index.html', 'equal'],
  ['/p?a=1&b=2', '/p?b=2&a=1', 'equal'],
  ['/s?id=1&scene=21&sessionid=5', '/s?id=1&scene=126&from=timeline#rd', 'equal'],
  ['/#/guide', '/#/guide?id=section', 'extended'],
  ['/mail', '/mail#inbox/111', 'extended'],
  ['/mail#inbox/111', '/mail#inbox/222', 'different'],
  ['/p?pk_id=1', '/p?pk_id=2', 'different'],
  ['/job?ref=1001', '/job?ref=1002', 'different'],
  ['/a', '/b', 'different'],
])('%s and %s are %s', (one, other, match) => {
  expect(compareAddresses(addressParts(SITE + one), addressParts(SITE + other))).toBe(match);
});

test.each([
  ['#tides', ''],
  ['#%E6%BD%AE', ''],
  ['#old', ''],
  ['#readme', ''],
  ['#top', ''],
  ['#tides:~:text=moon', ''],
  ['#post-2', '#post-2'],
  ['#post-1', '#post-1'],
  ['#/tides', '#/tides'],
])('the fragment %s leaves "%s" in the address of a page', (fragment, route) => {
  const html = `<article id="post-1"><h1>Sea</h1><h2 id="tides">Tides</h2><h2 id="潮">潮</h2><a name="old">Old</a>
    <p id="user-content-readme">Read me</article>`;
  expect(pageAddress(pageAt(`${SITE}/p${fragment}`, html).snapshot)).toBe(`${SITE}/p${route}`);
});

test("a note has no credential in its source or in the site's links, and another site's link is as written", () => {
  const html = `<p><a href="#more">More</a> <a href="/next?id=2&sid=${SECRET}">Next</a> <a href="https://b.test/?api_key=DEMO">Demo</a>`;
  const { meta, links } = clipHtml(html, { url: `https://me:pw@a.test/p?id=1&access_token=${SECRET}`, threshold: 0 });
  expect([meta.url, ...links.map(({ url }) => url)]).toEqual([
    `${SITE}/p?id=1`,
    `${SITE}/p?id=1#more`,
    `${SITE}/next?id=2`,
    'https://b.test/?api_key=DEMO',
  ]);
});

test.each([
  ['#inbox/111', '#inbox/111'],
  ['#about', '#about'],
  ['#rss', ''],
])('the source of an app\'s page at %s ends in "%s", which the declared address lacks', (fragment, route) => {
  const html = `<link rel="canonical" href="/mail"><a href="#about">About</a><p>Words`;
  expect(clipHtml(html, { url: `${SITE}/mail${fragment}` }).meta.url).toBe(`${SITE}/mail${route}`);
});

test.each([
  ['https://link.example.com/?target=https%3A//example.org/a%3Fb%3D1%26c%3D2', 'https://example.org/a?b=1&c=2'],
  ['https://example.com/url?sa=t&q=https%3A%2F%2Fexample.org%2Fa&usg=1', 'https://example.org/a'],
  ['https://example.com/url?q=https://example.org/a&sa=D', 'https://example.org/a'],
  ['/go.php?url=https://example.org/a?b=1&c=2#d', 'https://example.org/a?b=1&c=2#d'],
  ['https://l.example.net/l.php?u=https%3A%2F%2Fexample.org%2F&h=1', 'https://example.org/'],
  ['https://href.example/?https://example.org/a', 'https://example.org/a'],
])('the redirect %s leads to %s', (address, target) => {
  expect(linkUrl(address, 'https://example.com/post')).toBe(target);
});

test.each([
  'https://example.net/share?url=https%3A%2F%2Fexample.org%2F',
  'https://example.net/search?q=https%3A%2F%2Fexample.org%2F',
  'https://link.example.net/?target=javascript%3Aalert(1)//https%3A',
  'https://example.net/go?id=12',
])('%s is no redirect to a page', (address) => {
  expect(linkUrl(address, 'https://example.com/post')).toBe(address);
});
