// Finds the answers in what a model wrote. Small models think aloud, add words and a fence, and make slips in JSON.
import { jsonrepair } from 'jsonrepair';
import { withoutControls } from '../shared/control-characters.ts';
import type { PromptAnswer, PromptAnswers } from './answers.ts';

/** Some servers leave out the opening tag. A reply that starts with its JSON has no thinking, whatever it quotes. */
const THINKING = /^(?!\s*[{`]).*?<\/think(?:ing)?>|^\s*<think(?:ing)?>.*/s;
/** Matches the name that the instructions give an answer, and what models make of it. */
const ANSWER_NAME = /^(?:answer|prompt)?[ _-]?(\d+)$/i;
/** This many of the first opening and last closing braces are tried as the object's ends. */
const MAX_BRACES = 20;

/** A prompt that has no answer is absent from the result. */
export function readAnswers(reply: string, prompts: string[]): PromptAnswers {
  const text = reply.replace(THINKING, '');
  const starts = Array.from(text.matchAll(/\{/g), ({ index }) => index).slice(0, MAX_BRACES);
  const ends = Array.from(text.matchAll(/\}/g), ({ index }) => index + 1).slice(-MAX_BRACES);
  const found: [string, PromptAnswer][] = [];
  let readUpTo = 0;
  for (const start of starts) {
    if (start < readUpTo) continue;
    const exact = ends.find((end) => parsed(text.slice(start, end)));
    const end = exact ?? ends.at(-1) ?? 0;
    const entries = entriesOf(parsed(text.slice(start, end), exact ? undefined : jsonrepair), prompts);
    found.push(...entries);
    // An object with no answers may be a wrapper, so the search goes on inside it.
    if (entries.length > 0) readUpTo = end;
  }
  return Object.fromEntries(found);
}

function parsed(json: string, repair = (text: string): string => text): object | undefined {
  try {
    return JSON.parse(repair(json));
  } catch {
    return undefined;
  }
}

function entriesOf(object: object | undefined, prompts: string[]): [string, PromptAnswer][] {
  // Repairing turns an object and the words after it into a list.
  return Object.entries((Array.isArray(object) ? object[0] : object) ?? {}).flatMap(([name, value]) => {
    const prompt = prompts.includes(name) ? name : prompts[Number(ANSWER_NAME.exec(name)?.[1]) - 1];
    const answer = answerOf(value);
    return prompt !== undefined && answer.length > 0 ? [[prompt, answer]] : [];
  });
}

function answerOf(value: unknown): PromptAnswer {
  if (isScalar(value)) return textOf(value);
  if (Array.isArray(value) && value.every(isScalar)) return value.map(textOf).filter(Boolean);
  // A template that parses this text would bring escaped control characters back.
  return withoutControls(JSON.stringify(value, (_, each) => (typeof each === 'string' ? textOf(each) : each)));
}

function isScalar(value: unknown): boolean {
  return value === null || typeof value !== 'object';
}

function textOf(value: unknown): string {
  return withoutControls(String(value ?? '').replace(/\r\n?/g, '\n')).trim();
}
