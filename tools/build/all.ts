import { buildEngine } from './engine.ts';
import { buildExtension, ROOT } from './extension.ts';
import { buildLibrary } from './library.ts';
import { TARGETS } from './manifest.ts';

await Promise.all([...TARGETS.map(buildExtension), buildEngine(ROOT), buildLibrary(ROOT)]);
console.log('Built dist/chrome, dist/firefox and dist/lib.');
