import type { Locator } from '../locator.ts';

export default {
  locate: async ({ fileName }, { takesImages }) => [takesImages ? fileName.replace(/\.md$/, '.zip') : fileName],
} satisfies Locator;
