import type { ObsidianJob } from '../../../src/note/obsidian/job.ts';
import { renderObsidian } from '../../../src/note/obsidian/render.ts';
import { serve } from './sandbox.ts';

serve((job: ObsidianJob) => renderObsidian(job));
