// Says which language model to ask, and reads its address as users paste it.

export interface LanguageModel {
  url: string;
  name: string;
  format: 'openai' | 'anthropic';
}

export type AddressProblem = 'invalid' | 'credentials';

export const PROVIDERS: { name: string; url: string; keyVariable?: string }[] = [
  { name: 'Ollama', url: 'http://localhost:11434/v1' },
  { name: 'LM Studio', url: 'http://localhost:1234/v1' },
  { name: 'OpenAI', url: 'https://api.openai.com/v1', keyVariable: 'OPENAI_API_KEY' },
  { name: 'Anthropic', url: 'https://api.anthropic.com/v1', keyVariable: 'ANTHROPIC_API_KEY' },
  { name: 'DeepSeek', url: 'https://api.deepseek.com/v1', keyVariable: 'DEEPSEEK_API_KEY' },
  { name: 'OpenRouter', url: 'https://openrouter.ai/api/v1', keyVariable: 'OPENROUTER_API_KEY' },
];

const ENDPOINTS = { openai: '/chat/completions', anthropic: '/messages' };
/** The paths of other requests that providers' documents show, which users paste in place of the base address. */
const OTHER_ENDPOINT = /\/(?:chat\/completions|completions|messages|responses|models)$|^\/api\/(?:chat|generate)$/;
const SECRET_PARAMETER = /key|token|secret|password|auth|sig/i;
const THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** The host with its port, for buttons and messages. */
export function hostOf({ url }: Pick<LanguageModel, 'url'>): string {
  return new URL(url).host;
}

/** Checks a typed address, and gives it a scheme and no trailing slash. */
export function readAddress(typed: string): { url: string; problem?: never } | { problem: AddressProblem } {
  const text = typed.trim();
  // A server that is known by its IP address or as `localhost` seldom has a certificate.
  const scheme = /^(?:localhost|[\d.]+|\[.*\])(?:[:/]|$)/i.test(text) ? 'http' : 'https';
  const whole = text.includes('://') ? text : `${scheme}://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /[*%]/.test(url.hostname)) return { problem: 'invalid' };
  // The address is shown, exported and synced, so it must hold no secret.
  if (url.username || url.password || [...url.searchParams.keys()].some((name) => SECRET_PARAMETER.test(name)))
    return { problem: 'credentials' };
  return { url: url.origin + pathOf(url) + url.search };
}

/** The format that a server at this address most likely speaks. */
export function formatOf(address: string): LanguageModel['format'] {
  const url = new URL(address);
  const isAnthropic = url.hostname === 'api.anthropic.com' || /\/(?:anthropic(?:\/v1)?|messages)$/.test(pathOf(url));
  return isAnthropic && !pathOf(url).endsWith(ENDPOINTS.openai) ? 'anthropic' : 'openai';
}

/** The address to which a request goes. It always has the origin of the model's address. */
export function endpointOf({ url: address, format }: LanguageModel): string {
  const url = new URL(address);
  const path = pathOf(url);
  if (path.endsWith(ENDPOINTS[format])) return url.origin + path + url.search;
  const base = url.origin + path.replace(OTHER_ENDPOINT, '');
  // Anthropic's base addresses are given without their version, and OpenAI's with it.
  const lacksVersion = base === url.origin || (format === 'anthropic' && !base.endsWith('/v1'));
  const known = PROVIDERS.find((provider) => provider.url.startsWith(`${base}/`));
  return (known?.url ?? (lacksVersion ? `${base}/v1` : base)) + ENDPOINTS[format] + url.search;
}

/** Whether a request to this address would cross a network unencrypted. */
export function isUnencrypted(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'http:' && !THIS_MACHINE.test(hostname);
}

function pathOf({ pathname }: URL): string {
  return pathname.replace(/\/+$/, '');
}
