import { vi } from 'vitest';

const WAIT = { timeout: 60_000, interval: 40 };

export function until<T>(condition: () => Promise<T> | T) {
  return vi.waitUntil(condition, WAIT);
}

/** Retries an assertion until it holds. */
export function eventually<T>(assertion: () => Promise<T> | T) {
  return vi.waitFor(assertion, WAIT);
}

/** A document in either browser: a web page, the popup, or another page of the extension. */
export abstract class Scope {
  // biome-ignore lint/suspicious/noExplicitAny: the arguments cross into the browser as JSON.
  abstract evaluate<T>(run: (...args: any[]) => T, ...args: unknown[]): Promise<Awaited<T>>;

  /** A real click, which counts as the user's. */
  protected abstract press(selector: string): Promise<void>;

  /** Gives the element the focus, and presses a real Enter key. */
  abstract pressEnterOn(selector: string): Promise<void>;

  async click(selector: string) {
    await this.waitFor(`${selector}:not(:disabled)`);
    await this.press(selector);
  }

  has(selector: string) {
    return this.evaluate((query) => document.querySelector(query) !== null, selector);
  }

  async waitFor(selector: string) {
    await until(() => this.has(selector)).catch(async () => {
      throw new Error(`No ${selector} in: ${await this.text('body')}`);
    });
  }

  /** A control's value, or else the element's text. Empty where there is no such element. */
  text(selector: string): Promise<string> {
    return this.evaluate((query) => {
      const element = document.querySelector(query);
      return element?.matches('input, select, textarea') ? element.value : (element?.textContent ?? '');
    }, selector);
  }

  async waitForText(selector: string, text: string, isPresent = true) {
    await eventually(async () => {
      const found = await this.text(selector);
      if (found.includes(text) !== isPresent) {
        throw new Error(`${selector} should ${isPresent ? 'have' : 'lack'} "${text}": ${found.slice(0, 2000)}`);
      }
    });
  }

  async fill(selector: string, value: string) {
    await this.waitFor(`${selector}:not(:disabled, [readonly])`);
    await this.evaluate(
      (query, text) => {
        const control = document.querySelector(query);
        control.value = text;
        for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      },
      selector,
      value,
    );
  }
}
