import browser, { type Permissions } from 'webextension-polyfill';
import { isSameMessage, type UiMessage } from '../i18n/ui-message.ts';
import type { Answer, Question, SaveRequest } from '../messaging/save-result.ts';

/** The ways in which a running save can interact with the user. */
export interface User {
  /** Shows the reason and asks for the permission, unless it is granted already. */
  ask(permissions: Permissions.Permissions, reason: UiMessage): Promise<boolean>;
  choose(question: Question): Promise<Answer>;
  showProgress(done: number, total: number): void;
  /** Downloads a file, and keeps it so that the user can download it again. */
  giveFile(name: string, content: Blob): void;
}

/** Stops a save that needs an answer or, with no question, a task tab. Nothing was saved yet, so it can restart. */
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

/** Returns a `User` for a context that cannot wait for an answer, and so throws an `Interruption` instead. */
export function absentUser(showProgress: User['showProgress'] = () => {}): User {
  return {
    ask: async (permissions) => (await browser.permissions.contains(permissions)) || interrupt(),
    choose: async (question) => interrupt(question),
    showProgress,
    giveFile: () => interrupt(),
  };
}

export function withPriorAnswer(user: User, priorAnswer: SaveRequest['priorAnswer']): User {
  return {
    ...user,
    choose: async (question) =>
      priorAnswer && isSameMessage(priorAnswer.to, question.text) ? priorAnswer.answer : user.choose(question),
  };
}

/** These permissions are optional. A task tab asks for each at its first use, and gives the reason. */
export const CLIPBOARD = { permissions: ['clipboardWrite'] } satisfies Permissions.Permissions;
export const ALL_SITES = { origins: ['*://*/*'] } satisfies Permissions.Permissions;
/** Only Firefox needs this permission. */
export const DOWNLOADS = { permissions: ['downloads'] } satisfies Permissions.Permissions;
