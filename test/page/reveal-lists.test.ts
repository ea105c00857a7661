import { expect, test } from 'vitest';
import { article, prose } from '../e2e/support/pages.ts';
import { useRevealer } from '../support/reveal.ts';

const tab = useRevealer();
const times = (count, write) => Array.from({ length: count }, (_, at) => write(at));
const amid = (html, script) =>
  article('Moles', prose('moles', 3) + html + prose('hills', 2), { after: `<script>${script}</script>` });
const entry = (at) => `Entry ${at} tells how we dug from dawn until the rain came, and what we found.`;
const entriesIn = (markdown) => markdown.match(/Entry \d+ .*/g);
const NAMES = ['alice', 'bruno', 'chen', 'dara', 'emil'];
const post = (at, names) =>
  `<article class="post" style="height:110px"><header><a class="author" href="/u/${names[at % 5]}">${names[at % 5]}</a>
    <time datetime="2024-03-05T10:00:00Z">5 March 2024</time></header><div class="text"><p>${entry(at)}</p></div></article>`;
const SHARED = `const entry = ${entry}, names = ${JSON.stringify(NAMES)}, post = ${post};`;

/** A pool of elements whose texts are replaced, between two spacers. `textOf` is the source of a function. */
const pooled = (count, textOf, { style = '', extra = '' } = {}) =>
  amid(
    `<div id="box" style="height:300px;overflow:auto;overflow-anchor:none;scroll-behavior:smooth;${style}">
      <div id="above"></div>${'<div class="row" style="height:20px"></div>'.repeat(20)}<div id="below"></div></div>`,
    `${SHARED} let count = ${count}, textOf = ${textOf};
    function draw() {
      const first = Math.max(0, Math.min(count - 20, Math.floor(box.scrollTop / 20) - 2));
      above.style.height = first * 20 + 'px';
      below.style.height = (count - first - 20) * 20 + 'px';
      box.querySelectorAll('.row').forEach((row, at) => { row.dataset.index = at; row.textContent = textOf(first + at); });
    }
    box.onscroll = draw; ${extra}; draw();`,
  );

test('reused rows with the same text each come once', async () => {
  const lineOf = (at) =>
    at % 70 === 0 ? ['start', 'Loading...'][at % 140 ? 1 : 0] : at % 70 > 45 && at < 200 ? '' : '  retry();';
  await tab.show(pooled(300, lineOf, { style: 'font-family:monospace;white-space:pre' }));
  await tab.inPage('box.scrollTo({ top: 1610, behavior: "instant" })');
  const result = await tab.run();
  expect(result.markdown).toContain(`\`\`\`\n${times(300, lineOf).join('\n')}\n\`\`\``);
  expect(result).toMatchObject({ rows: 300, unread: [] });
  expect(await tab.inPage('box.scrollTop')).toBe(1610);
});

test('the same message, sent many times, comes as often', async () => {
  const messageOf = (at) => `Entry ${Math.floor(at / 50)} says once more that the moles are back in the garden.`;
  await tab.show(pooled(150, messageOf));
  expect(entriesIn((await tab.run()).markdown)).toEqual(times(150, messageOf));
});

const late = (placeholder, lastPage = 99) =>
  pooled(150, `(at) => (load(Math.floor(at / 25)) ? entry(at) : '${placeholder}')`, {
    extra: `const pages = [true]; function load(page) {
      if (pages[page] === undefined && page <= ${lastPage}) pages[page] = false, answer(() => { pages[page] = true; draw(); });
      return pages[page];
    }`,
  });

test.each(['Loading…', ''])('rows that come late behind "%s" are waited for', async (placeholder) => {
  await tab.show(late(placeholder));
  const result = await tab.run();
  expect(entriesIn(result.markdown)).toEqual(times(150, entry));
  expect(result.markdown).not.toContain('Loading');
  expect(result.unread).toEqual([]);
});

test('rows that never come keep the warning', async () => {
  await tab.show(late('Loading…', 1));
  const result = await tab.run();
  expect(entriesIn(result.markdown)).toEqual(times(50, entry));
  expect(result).toMatchObject({ rows: 50, end: 'done', unread: [{ reason: 'rows' }] });
});

test.each([
  ['other data', 'textOf = (at) => entry(at + 1000)'],
  ['every second row', 'textOf = (at) => entry(2 * at)'],
  ['only its first rows', 'count = 60'],
])('a list that now has %s gets no stale rows', async (_, change) => {
  await tab.show(pooled(100, 'entry'));
  expect(entriesIn((await tab.run()).markdown)).toHaveLength(100);
  await tab.inPage('box.scrollTo({ top: 700, behavior: "instant" })');
  expect(entriesIn((await tab.note()).markdown)).toEqual(times(100, entry));
  await tab.inPage(`box.scrollTo({ top: 0, behavior: "instant" }); ${change}; draw()`);
  expect(await tab.note()).toMatchObject({ isSame: true, unread: [{ reason: 'rows' }] });
});

const TABLE = ['| Day | Work |', '| --- | --- |', ...times(120, (at) => `| ${at} | ${entry(at)} |`)].join('\n');
const drawing = (body) => `${SHARED} (box.onscroll = () => {
  const first = Math.min(105, Math.floor(box.scrollTop / 30));
  const rows = (write) => Array.from({ length: 15 }, (_, at) => write(first + at)).join('');
  ${body}
})();`;

test.each([
  [
    'a table that is written anew between spacers',
    '<div id="box" style="height:300px;overflow:auto;overflow-anchor:none"></div>',
    `box.innerHTML = '<table cellspacing=0><thead><tr><th>Day<th>Work<tbody><tr style="height:' + first * 30 + 'px"></tr>'
      + rows((at) => '<tr style="height:30px"><td>' + at + '<td>' + entry(at)) + '<tr style="height:' + (105 - first) * 30 + 'px"></table>';`,
  ],
  [
    'a grid whose rows are split over pinned columns',
    `<div role="grid" aria-rowcount="121"><div role="row" aria-rowindex="1"><b role="columnheader" aria-colindex="1">Day</b>
      <b role="columnheader" aria-colindex="2">Work</b></div><div id="box" style="height:300px;overflow:auto;display:flex">
      <div style="position:relative;height:3600px;width:60px"></div><div style="position:relative;height:3600px;flex:1"></div></div></div>`,
    `[(at) => at, entry].forEach((textOf, column) => { box.children[column].innerHTML = rows((at) =>
      '<div role="row" aria-rowindex="' + (at + 2) + '" style="position:absolute;height:30px;top:' + at * 30 + 'px">'
      + '<div role="gridcell" aria-colindex="' + (column + 1) + '">' + textOf(at) + '</div></div>'); });`,
  ],
])('%s gives one table', async (_, html, body) => {
  await tab.show(amid(html, drawing(body)));
  const result = await tab.run();
  expect(result.markdown).toContain(`\n\n${TABLE}\n\n`);
  expect(result).toMatchObject({ rows: 120, unread: [] });
});

test('a run ends at 10,000 rows', async () => {
  await tab.show(
    amid(
      '<div id="box" style="height:600px;overflow:auto"><div id="list" style="position:relative;height:400000px"></div></div>',
      `box.onscroll = () => {
        const first = Math.floor(box.scrollTop / 20);
        const row = (at) => '<div style="position:absolute;height:20px;top:' + at * 20 + 'px">Entry ' + at + ' is short.</div>';
        list.innerHTML = Array.from({ length: 200 }, (_, at) => row(first + at)).join('');
      }; box.onscroll();`,
    ),
  );
  const result = await tab.run();
  expect(result).toMatchObject({ rows: 10_000, end: 'row-limit', unread: [{ reason: 'rows' }] });
  expect(entriesIn(result.markdown)).toEqual(times(10_000, (at) => `Entry ${at} is short.`));
});

const feed = (html, script) =>
  amid(
    html,
    `${SHARED} let next = 0;
    function add() {
      for (const end = Math.min(40, next + 8); next < end; next++)
        list.insertAdjacentHTML('beforeend', '<article style="height:150px"><p>' + entry(next) + '</p></article>');
    }
    add(); ${script}`,
  );
const watching = (work) =>
  `new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && answer(() => { ${work} })).observe(end)`;

test.each([
  ['a sentinel', feed('<div id="list"></div><div id="end" class="sentinel"></div>', watching('add()'))],
  [
    'a spinner, that drops rows at the top',
    feed(
      '<div id="list"></div><div id="end">Loading…</div>',
      watching('add(); while (list.children.length > 16) list.firstChild.remove(); if (next === 40) end.remove()'),
    ),
  ],
  [
    'its role, that measures the page',
    feed(
      '<div id="list" role="feed"></div><div style="height:2000px"></div>',
      'onscroll = () => scrollY + innerHeight > document.body.scrollHeight - 50 && add()',
    ),
  ],
  [
    'a button',
    feed(
      '<div id="list"></div><div><button id="end">加载更多</button></div>',
      'end.onclick = () => answer(() => { add(); if (next === 40) end.remove(); })',
    ),
  ],
])('a feed with %s gives 40 of 40 entries', async (_, html) => {
  await tab.show(html);
  expect((await tab.note()).unread).toMatchObject([{ reason: 'rows' }]);
  const result = await tab.run();
  expect(entriesIn(result.markdown)).toEqual(times(40, entry));
  expect(result).toMatchObject({ rows: 40, end: 'done', unread: [] });
  expect(await tab.inPage('scrollY')).toBe(0);
});

test('a "Load more" that submits a form is not pressed, and the warning stays', async () => {
  await tab.show(
    feed('<div id="list"></div><form><button onclick="window.pressed = true">Load more</button></form>', ''),
  );
  expect(await tab.run()).toMatchObject({ rows: 8, unread: [{ reason: 'rows' }] });
  expect(await tab.inPage('window.pressed')).toBeUndefined();
});

const postsIn = (markdown) =>
  Array.from(markdown.matchAll(/(alice|bruno|chen|dara|emil)[\s\S]*?(Entry \d+ .*)/g), ([, name, text]) => [
    name,
    text,
  ]);
const POSTS = times(40, (at) => [NAMES[at % 5], entry(at)]);

test.each([
  [
    'keeps its own place',
    '',
    `end.insertAdjacentHTML('afterend', older.join('')); box.scrollTop += box.scrollHeight - height`,
  ],
  ['stays at the top', 'overflow-anchor:none', `end.insertAdjacentHTML('afterend', older.join(''))`],
  [
    'is reversed',
    'display:flex;flex-direction:column-reverse',
    `end.insertAdjacentHTML('beforebegin', older.reverse().join(''))`,
  ],
])('a chat that loads upward and %s gives one thread', async (_, style, insert) => {
  await tab.show(
    article(
      'Digging club',
      `<div id="box" style="height:400px;overflow:auto;${style}"><div id="end" class="loader"></div></div>`,
      {
        head: '<style>#box > * { flex: none; min-height: 1px }</style>',
        after: `<script>${SHARED} let first = 40;
        function add() {
          const older = Array.from({ length: Math.min(10, first) }, () => post(--first, names)).reverse();
          const height = box.scrollHeight;
          ${insert};
        }
        add(); box.scrollTop = box.scrollHeight; box.scrollTop -= 130; ${watching('add()')}</script>`,
      },
    ),
  );
  const offset = '[...box.children].find((row) => row.textContent.includes("Entry 37 ")).getBoundingClientRect().top';
  const before = await tab.inPage(offset);
  const result = await tab.run();
  expect(postsIn(result.markdown)).toEqual(POSTS);
  expect(result.unread).toEqual([]);
  expect(await tab.inPage(offset)).toBeCloseTo(before, 0);
});

test('a chat that draws only the view, and makes room for older messages, gives them all', async () => {
  await tab.show(
    amid(
      '<div id="box" style="height:400px;overflow:auto;overflow-anchor:none"><div id="list" style="position:relative"></div></div>',
      `${SHARED} let first = 80, isLoading = false;
      function draw() {
        list.style.height = (120 - first) * 50 + 'px';
        const top = Math.floor(box.scrollTop / 50);
        const row = (at) => '<div data-index="' + at + '" style="position:absolute;height:50px;top:' + at * 50 + 'px">' + entry(first + at) + '</div>';
        list.innerHTML = Array.from({ length: Math.min(9, 120 - first - top) }, (_, at) => row(top + at)).join('');
      }
      draw(); box.scrollTop = 1500; draw();
      box.onscroll = () => {
        draw();
        if (box.scrollTop > 0 || first === 0 || isLoading) return;
        isLoading = true;
        answer(() => { first -= 40; draw(); box.scrollTop += 2000; draw(); isLoading = false; }, 30);
      };`,
    ),
  );
  const result = await tab.run();
  expect(entriesIn(result.markdown)).toEqual(times(120, entry));
  expect(result.unread).toEqual([]);
  expect(await tab.inPage('box.scrollTop')).toBe(1500 + 4000);
});

test('a forum that swaps its posts as it scrolls gives one thread', async () => {
  await tab.show(
    article(
      'Where do moles sleep?',
      '<div id="list"></div><div id="end"></div><div class="topic-progress">1 / 40</div>',
      {
        after: `<script>${SHARED} let next = 0;
        function add() { for (const end = Math.min(40, next + 10); next < end; ) list.insertAdjacentHTML('beforeend', '<div class="slot" style="height:110px">' + post(next++, names) + '</div>'); }
        onscroll = () => [...list.children].forEach((slot, at) => {
          const { top } = slot.getBoundingClientRect();
          if (top < -400 || top > innerHeight + 400) slot.replaceChildren();
          else if (!slot.firstChild) slot.innerHTML = post(at, names);
        });
        add(); ${watching('add()')}</script>`,
      },
    ),
  );
  expect((await tab.note()).unread).toMatchObject([{ reason: 'posts' }]);
  const result = await tab.run();
  expect(postsIn(result.markdown)).toEqual(POSTS);
  expect(result.unread).toEqual([]);
});

test('comments are loaded only if the user includes them', async () => {
  await tab.show(
    article('Moles', prose('moles', 12), {
      after: `<section id="comments"><h2>Comments</h2><div id="list"></div><button id="end">Load more comments</button></section>
        <script>${SHARED} let next = 0;
        function add() { for (const end = next + 10; next < end; ) list.insertAdjacentHTML('beforeend', post(next++, names).replace('"post"', '"comment"')); }
        add(); end.onclick = () => answer(() => { add(); if (next === 40) end.remove(); });</script>`,
    }),
  );
  expect(await tab.run()).toMatchObject({ rows: 0, isSame: true });
  const result = await tab.run({ comments: true });
  expect(postsIn(result.markdown)).toEqual(POSTS);
  expect(result.unread).toEqual([]);
});
