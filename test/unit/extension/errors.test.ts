import { expect, test, vi } from 'vitest';
import { CodedError, uiMessageOf } from '../../../extension/i18n/errors.ts';
import { describeError, translate } from '../../../extension/i18n/translate.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { answer, createCaller } from '../../../extension/messaging/rpc.ts';
import { templateWarnings } from '../../../extension/save/template-warning.ts';
import { ClipError } from '../../../src/shared/error.ts';
import { locale } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

/** Returns what the caller catches when a method in another context throws `error`. */
function thrownAcross(error) {
  const call = createCaller(async (request) =>
    JSON.parse(JSON.stringify(await answer({ fail: () => Promise.reject(error) }, request))),
  );
  return call('fail').catch((caught) => caught);
}

test.each([
  [new CodedError('imageRefused', 403), uiMessage('imageRefused', 403)],
  [
    new CodedError('importFailed', uiMessage('importTooLarge', 10)),
    uiMessage('importFailed', uiMessage('importTooLarge', 10)),
  ],
  [new ClipError('too-large', 'English'), uiMessage('errorTooLarge', 500_000)],
  [new ClipError('no-text', 'English'), uiMessage('errorNoText')],
  [new ClipError('invalid-rule', 'English', 'p[['), uiMessage('invalidRule', 'p[[')],
  [new TypeError('x is not a function'), uiMessage('errorUnexpected', 'x is not a function')],
])('%s crosses an RPC call with its code and arguments', async (error, expected) => {
  expect(uiMessageOf(await thrownAcross(error))).toEqual(expected);
});

test.each([
  ['en', 'Nothing was imported. “p[[” is neither a valid CSS selector nor an XPath expression that selects elements.'],
  ['zh_CN', '未导入任何内容。“p[[”既不是有效的 CSS 选择器，也不是能选出元素的 XPath 表达式。'],
])('an error within an error is worded in %s', (name, words) => {
  locale.name = name;
  const cause = new ClipError('invalid-rule', 'English', 'p[[');
  expect(describeError(new CodedError('importFailed', uiMessageOf(cause)))).toBe(words);
});

test.each([
  ['note', 'empty', '', 'Note template: it gives an empty note.', '笔记模板：生成的笔记是空的。'],
  [
    'note',
    'not-yaml',
    'X',
    'Note template: the front matter is not valid YAML near “X”.',
    '笔记模板：前置元数据在“X”附近不是有效的 YAML。',
  ],
  ['fileName', 'syntax', 'X', 'File name template: there is a mistake near “X”.', '文件名模板：“X”附近有错误。'],
])('a %s template that fails as %s is worded in each language', (part, problem, subject, english, chinese) => {
  const [warning] = templateWarnings({ templateErrors: [{ part, problem, subject }] });
  expect(translate(warning)).toBe(`Pith used the built-in template instead of yours. ${english}`);
  locale.name = 'zh_CN';
  expect(translate(warning)).toBe(`未能使用你的模板，已改用内置模板。${chinese}`);
});
