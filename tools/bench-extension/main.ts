// npm run bench:extension -- [slider] [memory] [marks] [clips] [opening] [code [--write]] [reading] [manual] [--corpus CORPUS] [--against COMMIT]...
import { stat } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scriptPath } from '../../extension/messaging/scripts.ts';
import { buildExtension, outputOf } from '../build/extension.ts';
import { measureClips } from './clips.ts';
import { measureCode } from './code.ts';
import { earlierBuild } from './earlier-build.ts';
import { measureManual } from './manual.ts';
import { measureMarks } from './marks.ts';
import { measureMemory } from './memory.ts';
import { measureOpening } from './opening.ts';
import { pagesToOpen } from './pages.ts';
import { measureReading } from './reading.ts';
import { Rig } from './rig.ts';
import { measureSlider } from './slider.ts';

const { values, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: { type: 'string' },
    against: { type: 'string', multiple: true, default: [] },
    write: { type: 'boolean', default: false },
  },
});
const pages = pagesToOpen(values.corpus);
const parts = {
  slider: measureSlider,
  memory: measureMemory,
  marks: measureMarks,
  clips: measureClips,
  opening: (rig: Rig) => measureOpening(rig, pages),
  code: (rig: Rig) => measureCode(rig, pages, values.write),
  reading: (rig: Rig) => measureReading(rig, pages),
  manual: measureManual,
};
if (!asked.every((name) => name in parts)) {
  const names = Object.keys(parts).join('] [');
  console.error(`Usage: npm run bench:extension -- [${names}] [--corpus CORPUS] [--against COMMIT]... [--write]`);
  process.exit(2);
}

await buildExtension('chrome');
const { size } = await stat(join(outputOf('chrome'), scriptPath('content')));
const rig = await Rig.start(new Map(values.against.map((source) => [source, earlierBuild(source)])));
try {
  console.log(`${await rig.browser.version()}, headless, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(`Content script: ${(size / 1000).toFixed(0)} KB`);
  for (const [name, measure] of Object.entries(parts))
    if (asked.length === 0 || asked.includes(name)) await measure(rig);
} finally {
  await rig.stop();
}
