import type { Destination } from './destination.ts';
import type { Locator } from './locator.ts';

const LOCATORS = import.meta.glob<Locator>('./*/locator.ts', { eager: true, import: 'default' });

export function locatorOf({ kind }: Destination): Locator | undefined {
  return LOCATORS[`./${kind}/locator.ts`];
}
