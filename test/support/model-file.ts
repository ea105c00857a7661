// Writes a tiny Llama model in the GGUF format, so that a real server can stream a known reply with no download.

const WIDTH = 32;
const ALIGNMENT = 32;
const END_TOKEN = 2;

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);

/** Each of these starts with the format's number for its type. */
const asCount = (value: number) => [u32(4), u32(value)];
const asText = (value: string) => [u32(8), text(value)];
const asList = (type: number, items: Buffer[]) => [u32(9), u32(type), u64(items.length), ...items];

/** The model reads a byte for each token. Any token is followed by one that is all of `reply`, and that by the end. */
export function modelFile(reply: string): Buffer {
  const bytes = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`);
  const tokens = ['<unk>', '<s>', '</s>', ...bytes, reply.replaceAll(' ', '▁')];
  const replyToken = tokens.length - 1;
  const fields = Object.entries({
    'general.architecture': asText('llama'),
    'llama.context_length': asCount(32_768),
    'llama.embedding_length': asCount(WIDTH),
    'llama.feed_forward_length': asCount(WIDTH),
    'llama.block_count': asCount(1),
    'llama.attention.head_count': asCount(1),
    'llama.attention.layer_norm_rms_epsilon': [u32(6), f32(1e-5)],
    'tokenizer.ggml.model': asText('llama'),
    'tokenizer.ggml.tokens': asList(8, tokens.map(text)),
    'tokenizer.ggml.token_type': asList(5, [2, 3, 3, ...bytes.map(() => 6), 1].map(u32)),
  });
  // The one layer is all zeros, so the next token depends on the last one alone.
  const layer = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  const tensors: [name: string, rows: number, weight: (row: number, column: number) => number][] = [
    ['token_embd', tokens.length, (row, column) => Number(column === (row === replyToken ? 1 : 0))],
    ['output', tokens.length, (row, column) => (row === [replyToken, END_TOKEN][column] ? 20 : 0)],
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => [name, 1, () => 1]),
    ...layer.map((name) => [`blk.0.${name}`, WIDTH, () => 0]),
  ];
  const head = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(fields.length)];
  head.push(...fields.flatMap(([name, value]) => [text(name), ...value]));
  const data: Buffer[] = [];
  for (const [name, rows, weight] of tensors) {
    const sizes = rows > 1 ? [WIDTH, rows] : [WIDTH];
    head.push(text(`${name}.weight`), u32(sizes.length), ...sizes.map(u64), u32(0), u64(data.length * 4));
    for (let at = 0; at < rows * WIDTH; at++) data.push(f32(weight(Math.floor(at / WIDTH), at % WIDTH)));
  }
  const header = Buffer.concat(head);
  return Buffer.concat([header, Buffer.alloc(-header.length & (ALIGNMENT - 1)), ...data]);
}
