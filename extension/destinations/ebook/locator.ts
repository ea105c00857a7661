import type { Locator } from '../locator.ts';

export default { locate: async ({ fileName }, { name }) => [fileName.replace(/\.md$/, `.${name}`)] } satisfies Locator;
