import { findDate } from '../date.ts';
import { fullName, tidy } from '../head/text.ts';

const LEAD_IN =
  /^(?:(?:(?:written|posted|published|words|text|story|article|authored|created|submitted|started) )?by|authors?|von|par|por|oleh|автор|作者|撰文|文|记者|記者)(?:\s*[:：/／|丨]\s*|\s+)/i;
/** What comes after a name on its line. */
const TRAILER =
  /\s*[|·•｜丨/(（]|\s[-–—]\s|\s(?:on|in|at|for|posted|published|updated|last updated|reviewed|edited|follow)\b|\s?(?:来源|來源|编辑|編輯|责任编辑|责编|发布|發布|时间|日期|浏览|阅读|点击|发表于)|\s\d+ min|\.\s(?:reviewed|edited)|: /i;
const JOB =
  /, [^,]*\b(?:editor|writer|reporter|correspondent|columnist|director|manager|expert|founder|ceo|contributor)\b.*/i;
const NOT_A_NAME =
  /^(?:https?:|www\.|\/|admin(?:istrator)?$|unknown$|anonymous$|null$|undefined$|authors?$|(?:\w+ )?by$|user$|佚名$|未知$|匿名$|管理员$|本站$|[\s\d!-@[-`{-~\u2000-\u206f\u3000-\u303f\uff00-\uff20]+$)|[{}<>:：]|@\w+\.|版[权權]|[声聲]明/i;
const LABEL_WORD =
  /\b(?:about|authors?|writer|editor|contributor|comments?|reviews?|share|follow|profile|posts?|articles?|read|view|more|mon|tue|wed|thu|fri|sat|sun)\b|关注|分享|手机/i;
const PARTICLE = /^(?:and|und|et|y|e|d[aeiu]|de[lnr]|v[ao]n|l[ae]|bin|al|ter)$/;
const FAMILY_FIRST = /^([^,]+)[,，] ?((?!(?:Jr|Sr|Ph\.?D|M\.?D|Inc|Ltd|LLC|I+)\b)[^,]+)$/;
const LONGEST_NAME = 60;

/** A name from a field that should hold nothing else. Empty if it is an address or a placeholder. */
function declaredName(text: string): string {
  const name = tidy(text)
    .replace(LEAD_IN, '')
    .replace(/^[\s,|]+|[\s,;|–-]+$/g, '');
  return name.length > 3 * LONGEST_NAME || NOT_A_NAME.test(name) ? '' : name;
}

/** The name at the start of a byline's text, without the date, job or source after it. */
export function leadingName(text: string): string {
  const line = tidy(text).replace(LEAD_IN, '');
  const ends = [line.search(TRAILER), findDate(line)?.at ?? -1].filter((at) => at >= 0);
  const name = declaredName(line.slice(0, Math.min(line.length, ...ends)).replace(JOB, ''));
  return name.length <= LONGEST_NAME && name.split(' ').length <= 7 && !/[!?。，]/.test(name) ? name : '';
}

/** For text that only a class name says is a name: one word, or words that all start with a capital. */
export function looksLikeName(name: string): boolean {
  const words = name.split(/[ ,]+/);
  if (LABEL_WORD.test(name)) return false;
  return words.length === 1 || words.every((word) => !/^[a-z\d~]/.test(word) || PARTICLE.test(word));
}

/** Catalogues write `Marlow, Ada; Li, Ming`, which would read as twice as many people. */
export function fromCatalogue(entries: string[]): string[] {
  const names = entries.flatMap((entry) => entry.split(/[;；]/)).map((name) => name.trim());
  return names.map((name) => {
    const [, family, given] = FAMILY_FIRST.exec(name) ?? [];
    // Two whole names have a comma between them too.
    return family && given && !(/^[A-Z].* [A-Z]/.test(family) && /\w\w \w\w/.test(given))
      ? fullName(given, family)
      : name;
  });
}

export function distinctNames(names: string[]): string[] {
  return [...new Set(names.map(declaredName).filter(Boolean))];
}

export function joinNames(names: string[]): string {
  return distinctNames(names).join(', ');
}
