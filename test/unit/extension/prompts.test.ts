import { beforeEach, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { translate } from '../../../extension/i18n/translate.ts';
import { STARTERS, starterTemplate } from '../../../extension/options/templates/starters.ts';
import { askedKey, forgetOldest, readAsked, updateAsked } from '../../../extension/prompts/asked.ts';
import { isAutomatic, setAutomatic } from '../../../extension/prompts/automatic.ts';
import { requestFor } from '../../../extension/prompts/request.ts';
import { composeNote } from '../../../extension/save/compose.ts';
import { Cancelled } from '../../../extension/save/user.ts';
import { toStored } from '../../../extension/storage/migrate.ts';
import { DEFAULT_SETTINGS } from '../../../extension/storage/settings.ts';
import { templatesRecord } from '../../../extension/storage/templates.ts';
import { readMarkdown } from '../../../src/markdown/read/read.ts';
import { session, stored } from './fake-browser.ts';
import { ownDocument } from './fake-documents.ts';
import { captureOf, openPage } from './samples.ts';
import { fakeUser, save, storeTemplate } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const MODEL = { url: 'https://models.example/v1', name: 'small', format: 'openai' };
const SUMMARY = '{{ "a summary" | prompt }}\n\n{{ content }}\n';
const HIGHLIGHTS = [{ text: 'the moon', comment: 'Ask Bo', color: '', heading: '', link: '', timestamp: '' }];
const clipOf = (fields = {}) => ({
  ...captureOf('https://example.com/tides'),
  sourceId: 'page',
  pageAnswers: { '["highlights"]': HIGHLIGHTS },
  ...fields,
});
const answer = (answers) => updateAsked(askedKey(clipOf()), () => ({ answers }));
const storedTemplate = async () => (await templatesRecord.readOrThrow())[0];

beforeEach(() => {
  stored.set('settings', { version: 1, data: toStored('settings', { ...DEFAULT_SETTINGS, model: MODEL }) });
  ownDocument.readNote = (note) => readMarkdown(note.replace(/^---\n.*?\n---\n/s, ''));
  ownDocument.askModel = vi.fn(async (_id, _model, { prompts }) => ({
    answers: Object.fromEntries(prompts.map((prompt) => [prompt, `About ${prompt}.`])),
  }));
});

describe('what is sent', () => {
  const MARKED = 'Twice ==the moon==[^c1] pulls.[^1]\n\n```\nx = 1\n```\n\n==`x`==\n\n[^1]: A source.\n\n[^c1]: Ask Bo';
  const QUOTED = '---\n\n> a lost passage\n>\n> [↗](https://example.com/tides)\n\nTell Ada';
  const sent = async (capture, prompt = 'a summary') => requestFor(await composeNote(capture), [prompt]);

  test('has no highlights, comments, remark or tags', async () => {
    storeTemplate(SUMMARY);
    const draft = { remark: 'Read later', tags: 'secret' };
    const { text, marks } = await sent(clipOf({ document: readMarkdown(MARKED), quotations: QUOTED, draft }));
    expect(text).toMatch(/\n\nTwice the moon pulls\.\[\^1\]\n\n```\nx = 1\n```\n\n\[\^1\]: A source\.$/);
    expect([text, marks]).toEqual([expect.not.stringMatching(/later|secret/), 'none']);
  });

  test('is an edited note without what its template and the marks have added', async () => {
    storeTemplate(`---\ntitle: {{ title }}\n---\n{% for h in highlights %}- {{ h.comment }}\n{% endfor %}\n${SUMMARY}`);
    await answer({ 'a summary': 'An old answer.' });
    const capture = clipOf({ document: readMarkdown(`Gone.\n\n${MARKED}`), quotations: QUOTED });
    const { note } = await composeNote({ ...capture, draft: { remark: 'Read later' } });
    const { text } = await sent({ ...capture, draft: { remark: 'Read later', note: note.replace('Gone.', 'New.') } });
    expect(text).toContain('New.\n\nTwice the moon pulls.');
    expect(text).not.toMatch(/Gone|Bo|Ada|lost|later|old answer|==/);
  });

  test.each([
    ['three highlights of the article', 'none'],
    ['the highlights of the match', 'none'],
    ['sum up the comments', 'none'],
    ['总结读者的评论和文章亮点', 'none'],
    ['sum up my highlights', 'highlights'],
    ['Group the highlights by theme', 'highlights'],
    ['Translate {{highlights}}', 'highlights'],
    ['总结我划线的句子', 'highlights'],
    ['answer my comments', 'comments'],
    ['my highlights and comments, as a list', 'comments'],
    ['回答我的批注', 'comments'],
    ['整理我的螢光標示與註解', 'comments'],
  ])('for "%s" it has %s', async (prompt, expected) => {
    storeTemplate(SUMMARY);
    const { text, marks } = await sent(clipOf(), prompt);
    expect([marks, text.includes('> the moon'), text.includes('Ask Bo')]).toEqual([
      expected,
      expected !== 'none',
      expected === 'comments',
    ]);
  });

  test('is nothing for highlights alone, unless the prompt names them', async () => {
    storeTemplate(SUMMARY);
    const capture = clipOf({ document: [], quotations: QUOTED });
    expect(await sent(capture)).toBeUndefined();
    expect((await sent(capture, 'my highlights')).text).toContain('> the moon');
  });
});

describe('an edited note', () => {
  async function editThenAnswer(edit, answers, draft = {}) {
    const { note, input } = await composeNote(clipOf({ draft }));
    await answer(answers);
    const written = { title: 'Tides', ...draft, answers: input.promptAnswers };
    return composeNote(clipOf({ draft: { ...draft, note: edit(note), written } }));
  }

  test('takes the summary and the tags of the starter', async () => {
    storeTemplate(starterTemplate(STARTERS.find(({ id }) => id === 'starter-summary')).note);
    const [tags, summary] = (await composeNote(clipOf())).prompts;
    const answers = { [summary]: 'One.\nTwo.', [tags]: ['sea', 'moon'] };
    const edit = (note) => `${note.replace('pulls.', 'pulls hard.')}\nMine.\n`;
    const { note, warnings } = await editThenAnswer(edit, answers, { tags: 'later' });
    const [, yaml, body] = note.split(/^---\n/m);
    expect([parse(yaml).tags, warnings]).toEqual([['sea', 'moon', 'later'], []]);
    expect(body).toBe('\n> **Summary**\n>\n> One.\n> Two.\n\nThe **moon** pulls hard.\n\nMine.\n');
  });

  test('takes an answer below a body that has grown', async () => {
    storeTemplate('{{ content }}\n\n{{ "q" | prompt }}\n');
    const { note } = await editThenAnswer((text) => `First.\n\n\nSecond.\n\n${text}`, { q: 'The end.' });
    expect(note).toBe('First.\n\n\nSecond.\n\nThe **moon** pulls.\n\nThe end.\n');
  });

  test('keeps a line that the user has written over, and says that the answer is not in it', async () => {
    storeTemplate('Gist: {{ "q" | prompt }}\n\nMood: {{ "r" | prompt }}\n\n{{ content }}');
    const { note, warnings } = await editThenAnswer((text) => text.replace('Gist: ', 'Gist: mine'), { q: 'A', r: 'B' });
    expect(note).toBe('Gist: mine\n\nMood: B\n\nThe **moon** pulls.');
    expect(warnings).toMatchObject([{ code: 'answersNotInEdit' }]);
  });
});

describe('a save', () => {
  async function copy(...captures) {
    const user = fakeUser();
    const { warnings } = await save('copy', user, ...captures);
    return { note: user.copy.mock.calls[0][0], said: warnings.map(translate).join(' ') };
  }

  async function allow() {
    storeTemplate(SUMMARY);
    await setAutomatic(await storedTemplate(), MODEL);
  }

  test('sends nothing by itself, and says what the note lacks', async () => {
    storeTemplate(SUMMARY);
    expect((await copy(clipOf())).said).toBe('The note lacks a language model’s answer to: a summary');
    expect(ownDocument.askModel).not.toHaveBeenCalled();
  });

  test('asks once for a template that is set to', async () => {
    await allow();
    await copy(clipOf());
    expect(await copy(clipOf())).toEqual({ note: 'About a summary.\n\nThe **moon** pulls.\n', said: '' });
    expect(ownDocument.askModel).toHaveBeenCalledOnce();
  });

  test.each([{ isPrivate: true }, { sourceId: undefined }])('never asks by itself for %j', async (fields) => {
    await allow();
    expect((await copy(clipOf(fields))).said).toContain('lacks');
    expect(ownDocument.askModel).not.toHaveBeenCalled();
  });

  test('of many tabs stops asking after a failure, and still has every note', async () => {
    await allow();
    ownDocument.askModel.mockRejectedValue(new Error('Down'));
    const { note, said } = await copy(clipOf(), clipOf({ tabId: 2 }), clipOf({ tabId: 3 }));
    expect([note.match(/moon/g).length, ownDocument.askModel.mock.calls.length]).toEqual([3, 1]);
    expect(said).toMatch(/Down.*lacks/);
  });

  test('of many tabs sends no more once it is cancelled', async () => {
    await allow();
    const throwIfCancelled = () => {
      if (ownDocument.askModel.mock.calls.length > 0) throw new Cancelled();
    };
    const saving = save('copy', { ...fakeUser(), throwIfCancelled }, clipOf(), clipOf({ tabId: 2 }));
    await expect(saving).rejects.toThrow(Cancelled);
    expect(ownDocument.askModel).toHaveBeenCalledOnce();
  });

  test('says that a long clip was cut', async () => {
    await allow();
    const document = readMarkdown('The moon pulls the sea toward itself.\n\n'.repeat(4000));
    expect((await copy(clipOf({ document }))).said).toMatch(/only the first 1\d\d,\d\d\d of its 156,\d\d\d characters/);
  });

  test('does not wait for a request that a stopped background has lost', async () => {
    storeTemplate(SUMMARY);
    await updateAsked(askedKey(clipOf()), () => ({ request: { host: 'm.example', state: 'waiting', warnings: [] } }));
    expect((await copy(clipOf())).said).toContain('stopped Pith before m.example had answered');
  });
});

test('sending without asking ends when the server or the template is changed from elsewhere', async () => {
  storeTemplate(SUMMARY);
  const template = await storedTemplate();
  await setAutomatic(template, MODEL);
  const states = await Promise.all([
    isAutomatic({ ...template, name: 'Other' }, { ...MODEL, name: 'large' }),
    isAutomatic(template, { ...MODEL, url: 'https://other.example/v1' }),
    isAutomatic({ ...template, note: '{{ "my comments" | prompt }}' }, MODEL),
    isAutomatic({ ...template, patterns: ['bank.example'] }, MODEL),
    isAutomatic({ ...template, id: 'copy' }, MODEL),
  ]);
  expect(states).toEqual([true, false, false, false, false]);
});

test("a clip's answers outlast the slider, but belong neither to a selection nor to another page", () => {
  const html = '<p>The moon pulls.</p>';
  const { choices, view } = openPage(html, { selected: '<p>moon</p>' });
  const { sourceId } = view();
  choices.choose({ threshold: 0.9 });
  expect(view().sourceId).toBe(sourceId);
  choices.choose({ selectionOnly: true });
  expect([view().sourceId, openPage(html).view().sourceId]).not.toContain(sourceId);
});

test('only the latest clips keep their answers', async () => {
  const keyAt = (time) => askedKey({ sourceId: String(1000 + time), tabId: 1 });
  for (let time = 0; time < 205; time++) await updateAsked(keyAt(time), () => ({ sent: ['q'] }));
  await forgetOldest();
  expect([session.size, (await readAsked(keyAt(4))).sent, (await readAsked(keyAt(5))).sent]).toEqual([200, [], ['q']]);
});
