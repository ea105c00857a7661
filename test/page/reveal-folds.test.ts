import { expect, test } from 'vitest';
import { article, prose } from '../e2e/support/pages.ts';
import { useRevealer } from '../support/reveal.ts';

const tab = useRevealer();
const answerTo = (key) => `Answer ${key} is that moles dig all year round, and sleep between their shifts.`;
const answersIn = (markdown) => Array.from(markdown.matchAll(/Answer (\S+) is/g), ([, key]) => key);
const amid = (html, script = '') =>
  article('Moles', prose('moles', 3) + html + prose('hills', 2), {
    after: `<script>const answerTo = ${answerTo}; ${script}</script>`,
  });

/** Each accordion shows one fold, and is written anew on every click. The second fold holds another accordion. */
const accordion = (wrap, open) =>
  amid(
    '<div id="box"></div>',
    `const open = { '': '${open}' };
    const list = (path) => ['a', 'b', 'c'].map((name) => {
      const key = path + name, isOpen = open[path] === name;
      const head = '<h3><button aria-expanded="' + isOpen + '" data-path="' + path + '" data-name="' + name + '">Topic ' + key + '</button></h3>';
      const body = isOpen ? '<div class="panel"><p>' + answerTo(key) + '</p>' + (key === 'b' ? '<div>' + list('b') + '</div>' : '') + '</div>' : '';
      return ${wrap};
    }).join('');
    box.onclick = ({ target: { dataset: { path, name } } }) => { open[path] = name; box.innerHTML = list(''); };
    box.innerHTML = list('');`,
  );
const ITEMS = `'<div class="item">' + head + body + '</div>'`;

test.each([
  ['with a box for each fold', ITEMS],
  ['with no such boxes', 'head + body'],
])('an accordion %s gives every fold once, and the open one stays open', async (_, wrap) => {
  await tab.show(accordion(wrap, 'a'));
  const result = await tab.run();
  expect(answersIn(result.markdown)).toEqual(['a', 'b', 'ba', 'bb', 'bc', 'c']);
  expect(result.markdown.match(/Topic \w+/g)).toEqual(answersIn(result.markdown).map((key) => `Topic ${key}`));
  expect(result).toMatchObject({ end: 'done', unread: [] });
  expect(await tab.inPage('box.querySelector("[aria-expanded=true]").textContent')).toBe('Topic a');
  await tab.inPage('history.pushState(null, "", "/other")');
  expect(answersIn((await tab.note()).markdown)).toEqual(['a']);
});

test('a stop keeps the folds that were got, and the next run gets the others', async () => {
  await tab.show(accordion(ITEMS, ''));
  const stopped = await tab.run({ stopAt: 2 });
  expect(answersIn(stopped.markdown)).toEqual(['a', 'b']);
  expect(stopped).toMatchObject({ folds: 2, end: 'stopped', unread: [{ reason: 'folded', count: 4 }] });
  const rest = await tab.run();
  expect(answersIn(rest.markdown)).toEqual(['a', 'b', 'ba', 'bb', 'bc', 'c']);
  expect(rest).toMatchObject({ folds: 4, unread: [] });
});

test('tabs that build one panel give all panels, and the chosen tab is put back', async () => {
  const names = ['Spring', 'Summer', 'Autumn'];
  await tab.show(
    amid(
      `<div><div role="tablist" id="row">${names.map((name) => `<button role="tab" aria-controls="panel">${name}</button>`).join('')}</div>
        <div role="tabpanel" id="panel"></div></div>`,
      `function choose(chosen) {
        for (const tab of row.children) tab.ariaSelected = tab === chosen;
        panel.innerHTML = '<div class="spinner"></div>';
        answer(() => { panel.innerHTML = '<p>' + answerTo(chosen.textContent) + '</p>'; });
      }
      row.onmousedown = ({ target }) => choose(target); choose(row.children[1]);`,
    ),
  );
  await tab.inPage('');
  const result = await tab.run();
  expect(result.markdown).toContain(names.map((name) => `**${name}**\n\n${answerTo(name)}`).join('\n\n'));
  expect(result).toMatchObject({ folds: 2, unread: [] });
  expect(await tab.inPage('row.querySelector("[aria-selected=true]").textContent')).toBe('Summer');
});

test('"Show more" and empty details open, and a fold whose content never comes stays unread', async () => {
  await tab.show(
    amid(
      `<div><p id="first">We asked about moles, and …</p><button id="more">Show more</button></div>
      <div><p><span id="second">我们问了鼹鼠的事……</span><a href="javascript:;" id="all">展开全文</a></p></div>
      <details id="log"><summary>The full log</summary></details>
      <div><h3><button aria-expanded="false" onclick="this.ariaExpanded = true">Empty</button></h3></div>
      <div><h3><button aria-expanded="false">Stuck</button></h3></div>`,
      `more.onclick = () => answer(() => { first.textContent = answerTo('more'); more.textContent = 'Show less'; });
      all.onclick = () => { second.textContent = answerTo('all'); all.remove(); };
      log.ontoggle = () => log.insertAdjacentHTML('beforeend', '<p>' + answerTo('log') + '</p>');`,
    ),
  );
  expect((await tab.note()).unread).toMatchObject([{ reason: 'folded', count: 5 }]);
  const result = await tab.run();
  expect(answersIn(result.markdown)).toEqual(['more', 'all', 'log']);
  expect(result).toMatchObject({ folds: 3, unread: [{ reason: 'folded', count: 2 }] });
});

const fold = (label, attributes = '', tag = 'button') =>
  `<div class="item"><h3><${tag} aria-expanded="false" ${attributes}>${label}</${tag}></h3></div>`;
const OPENING = `window.pressed = [];
  for (const control of document.querySelectorAll('[aria-expanded]'))
    control.addEventListener('click', () => {
      pressed.push(control.textContent);
      control.ariaExpanded = true;
      control.closest('.item').insertAdjacentHTML('beforeend', '<p>' + answerTo(pressed.length) + '</p>');
    });`;

test('nothing is pressed that could act, while folds about such actions open', async () => {
  const labels =
    `Delete account|Permanently delete all of the data in this project|Remove|Buy now|Send message|Follow @mole
    |Like|Upvote|Unsubscribe|Log out|Sign out everywhere|Execute|Try it out|Authorize|Mark all as read|Add to cart
    |Place order|Yes, archive it|Show more and delete|Are you sure you want to delete this?|Why wait? Buy now|Block user|Delete /tmp/logs
    |删除账号|立即购买|发送|关注作者|点赞|退出登录|标记为已读|確定刪除嗎？|Konto löschen|Supprimer le compte|Eliminar cuenta|Excluir
    |Удалить всё|アカウントを削除|계정 삭제|Verwijderen|Usuń konto|حذف الحساب|🗑 Old drafts`.split(/\s*\|/);
  const dangerous = [
    ...labels.map((label) => fold(label)),
    `<form action="/sent">${fold('No type') + fold('Typed', 'type="submit"') + fold('Undoing', 'type="reset"')}</form>`,
    `<form id="far" action="/sent"></form>${fold('Of a far form', 'form="far"')}`,
    fold('A link', 'href="/away"', 'a'),
    fold('A route', 'href="#/away"', 'a'),
    `<a href="/away">${fold('In a link')}</a>`,
    `<label><input type="checkbox">${fold('In a label', 'role="button"', 'span')}</label>`,
    ...['aria-pressed="false"', 'role="switch"', 'role="checkbox"', 'aria-haspopup="dialog"', 'data-method="post"'].map(
      (attribute) => fold('A toggle', attribute),
    ),
    `${fold('A dialog', 'aria-controls="asking"')}<dialog id="asking"></dialog>`,
    ...['aria-label="Delete"', 'title="删除"', 'class="btn-delete"', 'id="removeItem"'].map((name) =>
      fold('Named', name),
    ),
    ...['<i class="fa fa-trash"></i>', '<svg><use href="#icon-heart"/></svg>', '<img alt="Delete" src="data:,">'].map(
      (icon) => fold(`${icon} With an icon`),
    ),
  ];
  const titles = [
    'How do I delete my account?',
    'DELETE /pets/{id} Deletes a pet',
    '如何删除账号？',
    'Deleting old data',
  ];
  const inForm = `<form>${fold('In a form', 'type="button"')}</form>`;
  await tab.show(amid(dangerous.join('') + titles.map((title) => fold(title)).join('') + inForm, OPENING));
  const result = await tab.run();
  expect(await tab.inPage('pressed')).toEqual([...titles, 'In a form']);
  expect(result).toMatchObject({ folds: 5, unread: [{ reason: 'folded' }] });
});

test('the submits and navigations that a handler starts are cancelled, but only during the run', async () => {
  const actions = ['form.requestSubmit()', 'form.submit()', 'link.click()', 'tick.click()', "location.href = '/away'"];
  await tab.show(
    amid(
      `${actions.map((_, at) => fold(`Part ${at}`, `id="part${at}"`)).join('')}
      <form id="form" method="post" action="/sent"><input type="checkbox" id="tick"></form><a id="link" href="/away"></a>`,
      OPENING + actions.map((action, at) => `part${at}.onclick = () => { ${action}; };`).join(''),
    ),
  );
  expect(await tab.run()).toMatchObject({ folds: 5, unread: [] });
  expect(tab.requests.filter((request) => /sent|away/.test(request))).toEqual([]);
  expect(await tab.inPage('[location.pathname, tick.checked, (tick.click(), tick.checked)]')).toEqual([
    '/page',
    false,
    true,
  ]);
});
