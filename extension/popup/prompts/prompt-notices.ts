import browser from 'webextension-polyfill';
import { hostOf, type LanguageModel } from '../../../src/prompts/model.ts';
import { lettersOf } from '../../../src/shared/letters.ts';
import { t, translate } from '../../i18n/translate.ts';
import type { Asked } from '../../prompts/asked.ts';
import type { ClipRequest } from '../../prompts/request.ts';
import type { ComposedNote } from '../../save/compose.ts';
import { withoutFrontMatter } from '../../save/parse-markdown.ts';
import type { Notice } from '../presenter.ts';

interface Shown {
  model: LanguageModel | undefined;
  asked: Asked;
  outline: ComposedNote;
  /** The prompts that have no answer. */
  lacking: string[];
  /** What the button would send. */
  next: ClipRequest | undefined;
  isOpen: boolean;
}

interface Actions {
  send(model: LanguageModel): void;
  cancel(): void;
  toggle(): void;
  leave(): void;
}

const SHOWN_LENGTH = 120;
const SIZES = { none: 'promptsSize', highlights: 'promptsSizeHighlights', comments: 'promptsSizeComments' } as const;

export function promptNotices(shown: Shown, actions: Actions): Notice[] {
  const { request } = shown.asked;
  // One key for every state keeps the line in its place.
  const key = 'prompts';
  if (request?.state === 'waiting')
    return [{ key, text: t('promptsWaiting', request.host), actions: { cancelPrompts: actions.cancel } }];
  const warnings = (request?.warnings ?? []).map((warning) => ({ text: translate(warning), isWarning: true }));
  return [...warnings, { key, ...mainNotice(shown, actions) }];
}

function mainNotice({ model, asked, outline, lacking, next, isOpen }: Shown, actions: Actions): Notice {
  const isAnswered = lacking.length === 0;
  const text = isAnswered ? t('promptsAnswered') : t(lacking.length === 1 ? 'promptsOne' : 'prompts', lacking.length);
  const toggle = isOpen ? 'hideAnswers' : isAnswered ? 'editAnswers' : 'showPrompts';
  const closed = { text, actions: { showPrompts: actions.toggle }, labels: { showPrompts: t(toggle) } };
  if (isAnswered && !isOpen) return { ...closed, detail: answersBesideBody(outline) };
  if (!model) return { ...closed, actions: { ...closed.actions, setUpModel: () => openOptions(actions) } };
  if (!next) return { ...closed, detail: t('promptsNoText') };
  return {
    text,
    detail: sizeOf(next),
    isWarning: !isAnswered && asked.request?.state === 'answered' && lacking.some((each) => asked.sent.includes(each)),
    actions: { ...closed.actions, sendPrompts: () => actions.send(model) },
    labels: { ...closed.labels, sendPrompts: t(isAnswered ? 'sendPromptsAgain' : 'sendPrompts', hostOf(model)) },
  };
}

function sizeOf({ text, fullLength, marks }: ClipRequest): string {
  const size = t(SIZES[marks], text.length);
  return fullLength > text.length ? t('twoSentences', size, t('promptsCut', fullLength)) : size;
}

/** The preview has no front matter, file name or folder, so the answers that go only there are shown here. */
function answersBesideBody({ note, prompts, input }: ComposedNote): string {
  const body = lettersOf(withoutFrontMatter(note).toLowerCase());
  return prompts
    .map((prompt) => [input.promptAnswers?.[prompt] ?? ''].flat().join(', '))
    .filter((answer) => !body.includes(lettersOf(answer.toLowerCase())))
    .map((answer) => (answer.length > SHOWN_LENGTH ? `${answer.slice(0, SHOWN_LENGTH)}…` : answer).replace(/\s+/g, ' '))
    .join(' · ');
}

async function openOptions({ leave }: Actions): Promise<void> {
  await browser.tabs.create({ url: '/extension/options/index.html#model' });
  leave();
}
