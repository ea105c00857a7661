import { buildExtension } from '../../../tools/build/extension.ts';
import { TARGETS } from '../../../tools/build/manifest.ts';
import { testsFirefox } from './firefox-path.ts';

export default async function setup() {
  if (!testsFirefox)
    console.log('Firefox was not found, so its tests are skipped. Set FIREFOX to its path to run them.');
  await Promise.all(TARGETS.map(buildExtension));
}
