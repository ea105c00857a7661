// These are the parts that a page puts inside a line: footnotes, anchors, counters and check boxes.
import { testConversions } from './support.ts';

const NOTE = 'The frame was bent by hand.';
const NOTED = `We used a frame[^1] at chest height.\n\n[^1]: ${NOTE}`;
const sentence = (note: string) => `<p>We used a frame${note} at chest height.</p>`;
const FORMULA = '<math display=block><mi>y</mi></math>';
const TASKS = '- [x] Saw\n- [ ] Ladder';
const lines = (texts: string[], badge: (count: number) => string, counts = [12, 3, 40]) =>
  texts.map((text, at) => `<p>${text}${badge(counts[at] ?? 1)}</p>`).join('');
const STORY = ['雨停了。', '他没有问。', '粥凉了。'];

testConversions([
  [
    'a footnote in its sentence, which repeats its number',
    sentence(`<span class="a_note a_role_footnote"><sup>1</sup><span><sup>1</sup><span>1</span>${NOTE}</span></span>`),
    NOTED,
  ],
  [
    'a sidenote that is a box in the margin',
    sentence(`<sup>4</sup><small class=sidenote-text style="position:absolute;right:0">4. ${NOTE}</small>`),
    NOTED,
  ],
  ['a margin note with no number', sentence(`<span class=margin-note style=float:right>${NOTE}</span>`), NOTED],
  [
    'a short footnote that shows on hover',
    '<style>.t{display:none}sup:hover .t{display:block}</style><p>我们用了一个铁框<sup>1<span class=t>用衣架弯成。</span></sup>来测量苔藓。</p>',
    '我们用了一个铁框[^1]来测量苔藓。\n\n[^1]: 用衣架弯成。',
  ],
  ['a footnote in an attribute', sentence(`<sup data-tooltip="${NOTE}">1</sup>`), NOTED],
  [
    'words that only have a footnote',
    sentence(' <span class=has-footnote>of bent wire and string</span>'),
    'We used a frame of bent wire and string at chest height.',
  ],
  ['an entry of a list of notes', `<p><sup>1</sup> <span class=footnote>${NOTE}</span></p>`, `<sup>1</sup> ${NOTE}`],
  [
    'a link to an equation',
    `<p>By <a href=#a>(1)</a>.</p><div id=a><span style=float:right>(1)<a href=#a>¶</a></span>${FORMULA}</div><p>So.</p>`,
    'By [(1)](https://example.com/posts/page.html#a).\n\n$$\ny \\tag{1}\n$$\n\nSo.',
  ],
  [
    'a link to a theorem',
    '<p>见定理 <a class=ref href=#a>2</a>。</p><p id=a>树会长高。</p>',
    '见定理 [2](https://example.com/posts/page.html#a)。\n\n树会长高。',
  ],
  [
    'a source after the word "table"',
    '<p>A table <a href=#a>[2]</a>.</p><p id=a>Ames.</p>',
    'A table [^1].\n\n[^1]: Ames.',
  ],

  ['a sign in the link that wraps a heading', '<h2 id=a><a href=#a><span>#</span> Tides</a></h2>', '## Tides'],
  ['a link around a heading in a box', '<a href=#a><div><div role=heading id=a>Tides</div></div></a>', '## Tides'],
  ['an anchor in words beside a heading', '<div><a href=#a>Permalink</a><h2 id=a>Tides</h2></div>', '## Tides'],
  ['an anchor in Chinese', '<h2 id=a>潮汐<a href=#a>永久链接</a></h2>', '## 潮汐'],
  ['an anchor with an unusual sign', '<h2 id=a><a href="/other#a">⌗</a>Tides</h2>', '## Tides'],
  ['a sign that is no link', '<h2>Tides<span class=anchor>#</span></h2>', '## Tides'],
  ['glyphs and invisible characters', '<h2><i>\uf0c1</i> Tides\u2060 ¶</h2>', '## Tides'],
  ['signs that belong to a heading', '<h2><span>§</span> 2 C<b>#</b> code</h2>', '## § 2 C# code'],
  ['a heading that is called Link', '<h2 id=a><a class=anchor href=#a>Link</a> </h2>', '## Link'],

  ['counters with no class', lines(STORY, (count) => ` <small>${count}</small>`), STORY.join('\n\n')],
  [
    'counters after a line that is no sentence',
    lines([...STORY, '他说：'], (count) => `<span class=x><i></i>${count}条评论</span>`),
    [...STORY, '他说：'].join('\n\n'),
  ],
  [
    'a raised counter in a paragraph',
    '<p>It rained.<sup class=comment-num>1.2k</sup> We left.</p>',
    'It rained. We left.',
  ],
  [
    'numbers of verses',
    lines(STORY, (count) => `<span class=n>${count}</span>`, [5, 10, 15]),
    '雨停了。5\n\n他没有问。10\n\n粥凉了。15',
  ],
  ['a count that is part of its sentence', '<p>Replies: <span class=comment-count>12</span></p>', 'Replies: 12'],

  [
    'tasks by role',
    '<ul><li><span role=checkbox aria-checked=true></span>Saw<li><button role=checkbox aria-checked=false></button><p>Ladder</ul>',
    TASKS,
  ],
  [
    'tasks by the state of the item',
    '<ul><li data-checked=true><div><p>Saw</div><li data-checked=false><div><p>Ladder</div></ul>',
    TASKS,
  ],
  [
    'tasks whose boxes are hidden and drawn anew',
    '<ul><li><label><input type=checkbox checked hidden><span></span></label> Saw<li><input type=checkbox style="opacity:0;position:absolute"> Ladder</ul>',
    TASKS,
  ],
  [
    'a hidden box that opens a branch of a tree',
    '<ul><li><input type=checkbox hidden>Tools<ul><li>Saw</ul></ul>',
    '- Tools\n  - Saw',
  ],
  ['tasks by the kind of the item', '<ul><li data-list=checked>Saw<li data-list=unchecked>Ladder</ul>', TASKS],
  [
    'tasks by the class of the box',
    '<ul><li><div class="checkbox checkbox-on"></div>Saw<li><div class="checkbox checkbox-off"></div>Ladder</ul>',
    TASKS,
  ],
  ['tasks by the class of the item', '<ul class=inline-task-list><li class=checked>Saw<li>Ladder</ul>', TASKS],
  [
    'tasks by icon',
    '<ul><li><p><i class="fa fa-check-square-o"></i> Saw<li><p><i class="fa fa-square-o"></i> Ladder</ul>',
    TASKS,
  ],
  [
    'tasks by ligature',
    '<ul><li><i class=material-icons>check_box</i> Saw<li><i class=material-icons>check_box_outline_blank</i> Ladder</ul>',
    TASKS,
  ],
  [
    'tasks that are no list items',
    '<div><div class="todo-block task-done"><div class=todo_checkbox></div><div>Saw</div></div></div><div><div class=todo-block><div class=todo_checkbox></div><div>Ladder</div></div></div>',
    TASKS,
  ],
  [
    'a task under a plain item',
    '<ul><li>Tools<ul><li><span role=checkbox aria-checked=true></span>Saw</ul></ul>',
    '- Tools\n  - [x] Saw',
  ],
  [
    'squares and ticks as bullets',
    '<ul><li><i class="fa fa-square"></i> Saw<li><i class="fa fa-check"></i> Ladder</ul>',
    '- Saw\n- Ladder',
  ],
  ['one check box of a form', '<div><span role=checkbox aria-checked=true></span> Remember me</div>', 'Remember me'],

  [
    'an operation in the button that folds it',
    '<button aria-expanded=true><div>GET</div><div>/trees</div><div>List the trees</div></button><p>Row by row.</p>',
    'GET /trees List the trees\n\nRow by row.',
  ],
]);
