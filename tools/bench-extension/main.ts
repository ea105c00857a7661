import { stat } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { buildExtension, CONTENT_SCRIPT, outputOf } from '../build/extension.ts';
import { measureMarks } from './marks.ts';
import { measureMemory } from './memory.ts';
import { measureOpening } from './opening.ts';
import { Rig } from './rig.ts';
import { measureSlider } from './slider.ts';

const PARTS = { slider: measureSlider, opening: measureOpening, memory: measureMemory, marks: measureMarks };

const asked = process.argv.slice(2);
if (!asked.every((name) => name in PARTS)) {
  console.error(`Usage: npm run bench:extension -- [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}

await buildExtension('chrome');
const { size } = await stat(join(outputOf('chrome'), CONTENT_SCRIPT));
const rig = await Rig.start();
try {
  console.log(`${await rig.browser.version()}, headless, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(`Content script: ${(size / 1000).toFixed(0)} KB`);
  for (const [name, measure] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name)) await measure(rig);
} finally {
  await rig.stop();
}
