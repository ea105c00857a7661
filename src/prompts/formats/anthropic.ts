import { BaseAnthropic } from '@anthropic-ai/sdk/client';
import type { Stream } from '@anthropic-ai/sdk/core/streaming';
import type {
  MessageCreateParamsStreaming,
  MessageDeltaUsage,
  RawMessageStreamEvent,
} from '@anthropic-ai/sdk/resources/messages';
import { CLIENT_OPTIONS, type Format, type Piece } from './format.ts';

/** This format requires a limit, and a model rejects one above its own. */
const MAX_ANSWER_TOKENS = 8192;

const ENDS: Record<string, Piece['end']> = {
  max_tokens: 'answer-too-long',
  model_context_window_exceeded: 'text-too-long',
  refusal: 'refusal',
};

export const format: Format = {
  headers: (key) => ({
    // Anthropic keeps every version working, and the other servers with this format know only this one.
    'anthropic-version': '2023-06-01',
    // Anthropic refuses a request that has an origin without this header.
    'anthropic-dangerous-direct-browser-access': 'true',
    ...(key && { 'x-api-key': key }),
  }),

  async *stream(model, { system, user }, fetch) {
    const body: MessageCreateParamsStreaming = {
      model,
      system,
      messages: [{ role: 'user', content: user }],
      max_tokens: MAX_ANSWER_TOKENS,
      stream: true,
    };
    // The full client would bring every other API of Anthropic's into the bundle.
    const client = new BaseAnthropic({ ...CLIENT_OPTIONS, openTelemetry: false, fetch });
    for await (const event of await client.post<Stream<RawMessageStreamEvent>>('/v1/messages', {
      body,
      stream: true,
    })) {
      if (event.type === 'message_start') yield { inputTokens: inputTokensOf(event.message.usage) };
      if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') yield { text: event.delta.text };
      if (event.type === 'message_delta' && event.delta.stop_reason)
        yield { end: ENDS[event.delta.stop_reason] ?? 'whole', inputTokens: inputTokensOf(event.usage) };
    }
  },
};

/** The tokens that a cache served or stored are counted apart. */
function inputTokensOf(usage: Partial<MessageDeltaUsage> | undefined): number {
  return (usage?.input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0);
}
