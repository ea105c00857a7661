import browser, { type Permissions } from 'webextension-polyfill';
import { isSamePhrase, type Phrase } from '../i18n/phrase.ts';
import type { Answer, Question, SaveOrder } from '../messaging/save-result.ts';

/** What a running save can ask of the person who started it. */
export interface User {
  /** Gives the reason, and lets the user grant the permission or not. Asks nothing if it is granted already. */
  ask(permissions: Permissions.Permissions, reason: Phrase): Promise<boolean>;
  choose(question: Question): Promise<Answer>;
  showProgress(done: number, total: number): void;
  /** Downloads it, and keeps it for another try. */
  giveFile(name: string, content: Blob): void;
}

/** Ends a save that needs an answer or, without a question, a tab. Nothing has been saved, so it can start again. */
export class Interruption extends Error {
  readonly question: Question | undefined;

  constructor(question?: Question) {
    super();
    this.question = question;
  }
}

export function interrupt(question?: Question): never {
  throw new Interruption(question);
}

/** For a context that cannot wait for anyone. */
export function absentUser(showProgress: User['showProgress'] = () => {}): User {
  return {
    ask: async (permissions) => (await browser.permissions.contains(permissions)) || interrupt(),
    choose: async (question) => interrupt(question),
    showProgress,
    giveFile: () => interrupt(),
  };
}

export function havingAnswered(user: User, given: SaveOrder['given']): User {
  return {
    ...user,
    choose: async (question) => (given && isSamePhrase(given.to, question.text) ? given.answer : user.choose(question)),
  };
}
