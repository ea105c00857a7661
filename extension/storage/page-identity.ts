import * as v from 'valibot';
import type { PageIdentity } from '../../src/identity/identity.ts';

export const PageIdentitySchema = v.object({
  path: v.string(),
  parameters: v.array(v.string()),
  headline: v.string(),
  length: v.number(),
  samples: v.string(),
  count: v.number(),
  digest: v.string(),
  load: v.number(),
}) satisfies v.GenericSchema<PageIdentity>;
