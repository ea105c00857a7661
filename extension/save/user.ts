import type { Permissions } from 'webextension-polyfill';
import type { MessageKey, UiMessage } from '../i18n/ui-message.ts';
import type { Question } from '../messaging/save-result.ts';

/** The ways in which a running save can reach the user. Those that wait throw `Cancelled` if the user gives up. */
export interface User {
  /** Shows the reason and asks for the permission, unless it is granted already. */
  ask(permissions: Permissions.Permissions, reason: UiMessage): Promise<boolean>;
  choose(question: Question): Promise<MessageKey>;
  showProgress(done: number, total: number, mayStop?: boolean): void;
  /** Whether the user has ended a step that may be stopped. */
  hasStopped(): Promise<boolean>;
  /** Throws if the browser refuses. */
  copy(text: string): Promise<void>;
  /** Opens the URL of another app, where the browser can ask the user about it. */
  openApp(url: string): Promise<void>;
  throwIfCancelled(): void;
}

export class Cancelled extends Error {}

/** Progress is counted in notes if there are several, so that of each note's images is not shown. */
export function withoutProgress(user: User): User {
  return { ...user, showProgress(): void {} };
}

/** Returns a function that asks only its first question, since one answer holds for every tab of a batch. */
export function rememberAnswer(user: User): User['choose'] {
  let answer: MessageKey | undefined;
  return async (question) => {
    answer ??= await user.choose(question);
    return answer;
  };
}
