import { PROVIDERS } from '../../prompts/model.ts';

/** A provider's usual variable counts only at that provider's own origin, so that its key never goes to a stranger. */
export function keyFor(address: string, variables: NodeJS.ProcessEnv): string | undefined {
  const { origin } = new URL(address);
  const usual = PROVIDERS.find(({ url }) => new URL(url).origin === origin)?.keyVariable;
  return variables.PITH_MODEL_KEY?.trim() || (usual && variables[usual]?.trim()) || undefined;
}
