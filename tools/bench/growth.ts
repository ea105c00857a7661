// npm run bench:growth [-- ENGINE...]: how time grows from 1,000 to 10,000 paragraphs, rows, items, posts or charts.

import { launchChromium } from '../browser/chromium.ts';
import { OfflineTab } from '../browser/offline-tab.ts';
import { bundleEngine } from '../build/engine.ts';
import { quantile } from '../corpus/measure.ts';
import { type Engine, PEERS, pithEngine, runEngine } from './engines.ts';
import { printTable } from './report.ts';

const MARKER = 'the keeper trimmed the wick';
const ROUNDS = 3;
const many = (count: number, wrap: (text: string, index: number) => string): string =>
  Array.from({ length: count }, (_, index) =>
    wrap(`On night ${index} ${MARKER}, wound the clock and noted the wind.`, index),
  ).join('\n');
const openPost = (text: string, index: number): string =>
  `<div class="post"><div><a href="/users/${index % 97}">keeper${index % 97}</a> <time datetime="2024-05-13">today</time></div><p>${text}</p>`;
const SHAPES: Record<string, (count: number) => string> = {
  paragraphs: (count) =>
    many(count, (text, index) => `<p>${text} See <a href="/nights/${index}">the <b>entry</b></a>.</p>`),
  'table rows': (count) =>
    `<table><tr><th>Night</th><th>Entry</th></tr>${many(count, (text, index) => `<tr><td>${index}</td><td>${text}</td></tr>`)}</table>`,
  'list items': (count) => `<ol>${many(count, (text) => `<li>${text}</li>`)}</ol>`,
  charts: (count) =>
    many(count, (text, index) => `<p>${text}</p><svg width="400" height="300"><rect/><text>${index}</text></svg>`),
  posts: (count) => many(count, (text, index) => `${openPost(text, index)}</div>`),
  'replies nested 50 deep': (count) =>
    many(count, (text, index) => `${openPost(text, index)}<div>${index % 50 === 49 ? '</div></div>'.repeat(50) : ''}`),
};

async function measure(tab: OfflineTab, engine: Engine, body: string): Promise<{ ms: number; found: number }> {
  const html = `<title>Lighthouse log</title><article><h1>Lighthouse log</h1><p>This is the log of the north light, copied out in full.</p>${body}</article>`;
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    await tab.show({ url: 'https://example.com/log', html });
    runs.push(await runEngine(tab, engine));
  }
  return {
    ms: quantile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    found: (runs[0]?.markdown.split(MARKER).length ?? 1) - 1,
  };
}

const chosen = process.argv.slice(2);
const engines = Object.entries({ pith: pithEngine(await bundleEngine()), ...PEERS }).filter(
  ([name]) => chosen.length === 0 || chosen.includes(name),
);
const browser = await launchChromium();
try {
  const tab = await OfflineTab.open(browser);
  const rows: string[][] = [];
  for (const [name, engine] of engines) {
    for (const [shape, build] of Object.entries(SHAPES)) {
      const small = await measure(tab, engine, build(1000));
      const large = await measure(tab, engine, build(10_000));
      rows.push([
        name,
        shape,
        small.ms.toFixed(0),
        large.ms.toFixed(0),
        (large.ms / small.ms).toFixed(1),
        String(11_000 - small.found - large.found),
      ]);
    }
  }
  printTable(['engine', 'shape', '1,000 (ms)', '10,000 (ms)', 'growth', 'lost'], rows);
} finally {
  await browser.close();
}
