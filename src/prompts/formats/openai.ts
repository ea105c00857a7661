import { OpenAI } from 'openai';
import { CLIENT_OPTIONS, type Format, type Piece } from './format.ts';

/** Any other reason ends a whole reply, since servers have many words for that. */
const ENDS: Record<string, Piece['end']> = {
  length: 'answer-too-long',
  content_filter: 'refusal',
  error: 'server-error',
  insufficient_system_resource: 'server-error',
};

export const format: Format = {
  headers: (key): Record<string, string> => (key ? { Authorization: `Bearer ${key}` } : {}),

  async *stream(model, { system, user }, fetch) {
    // Servers disagree on the names and values for a token limit and for JSON output, so the request has neither.
    const chunks = await new OpenAI({ ...CLIENT_OPTIONS, fetch }).chat.completions.create({
      model,
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: user },
      ],
      stream: true,
      stream_options: { include_usage: true },
    });
    for await (const { choices, usage } of chunks) {
      const { delta, finish_reason: reason } = choices?.[0] ?? {};
      const end = reason ? (ENDS[reason] ?? 'whole') : undefined;
      yield { text: delta?.content, refusal: delta?.refusal, end, inputTokens: usage?.prompt_tokens };
    }
  },
};
