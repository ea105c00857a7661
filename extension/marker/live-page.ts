import { loadScript } from '../in-page/load-script.ts';
import { callBackground } from '../messaging/background-api.ts';
import { type MarkSource, ownMapping } from './source.ts';

/** The page that the script has been injected into. It reaches storage only through the background. */
export const LIVE_PAGE: MarkSource = {
  url: () => location.href,
  converter: async () => (await loadScript('content', () => globalThis.pithContent)).converter,
  readMarks: (address) => callBackground('readMarks', address),
  changeMarks: (changes) => callBackground('changeMarks', changes),
  styleMarks: () => void callBackground('styleMarks'),
  mappingOf: ownMapping,
};
