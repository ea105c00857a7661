import { stepInto } from '../../src/note/page/item.ts';
import { PageData } from '../../src/note/page/page-data.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { PageLink } from '../messaging/page-port.ts';
import type { TemplateMatch } from '../messaging/save-result.ts';
import type { Template } from '../storage/templates.ts';
import { type AskedPage, answersOf } from './ask-page.ts';
import { callOwnDocument } from './own-document.ts';
import { readTriggers, type Trigger } from './triggers.ts';

/** A URL pattern's rank is its length, so these triggers rank below every URL pattern except `*`. */
const RANKS = { expression: 0.9, data: 0.5, media: 0.1 };
/** These types rank lowest, because pages of other kinds often embed a video or an image. */
const MEDIA_TYPE = /^(?:Video|Audio|Image)Object$/;

/** Finds the template with the best matching trigger; the first wins a tie. The page is queried only if needed. */
export async function matchTemplate(templates: Template[], page: AskedPage, link?: PageLink): Promise<TemplateMatch> {
  const { pageUrl: url } = page;
  const answers = answersOf(page, link);
  const warnings: UiMessage[] = [];

  async function holds(trigger: Trigger): Promise<boolean> {
    if (trigger.kind === 'address') return URL.canParse(url) && trigger.pattern.matches(new URL(url));
    if (trigger.kind === 'data') return answers.settle(() => hasData(new PageData(answers), trigger));
    const matches = await callOwnDocument('testExpression', trigger.source, trigger.flags, url);
    if (matches === undefined) warnings.push(uiMessage('patternTooSlow', trigger.text));
    return matches ?? false;
  }

  const candidates = templates
    .flatMap(({ id, patterns }) => readTriggers(patterns).map((trigger) => ({ id, trigger })))
    .sort((one, other) => rankOf(other.trigger) - rankOf(one.trigger));
  for (const { id, trigger } of candidates)
    if ((trigger.isValid || trigger.kind === 'address') && (await holds(trigger))) return { id, warnings };
  return { id: '', warnings };
}

function rankOf(trigger: Trigger): number {
  if (trigger.kind === 'address') return trigger.pattern.length;
  return trigger.kind === 'data' && MEDIA_TYPE.test(trigger.path[1] ?? '') ? RANKS.media : RANKS[trigger.kind];
}

function hasData(page: PageData, { path: [root, ...keys], value }: Extract<Trigger, { kind: 'data' }>): boolean {
  const found = [keys.reduce(stepInto, root === 'meta' ? page.meta : page.schema) ?? []].flat();
  return found.some((each) => value === undefined || String(each).toLowerCase() === value.toLowerCase());
}
