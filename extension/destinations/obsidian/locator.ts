import type { Locator } from '../locator.ts';
import { pathInVault } from './path.ts';
import type { Settings } from './settings.ts';

export default { folderLabel: 'folderField', locate: pathInVault } satisfies Locator<Settings>;
