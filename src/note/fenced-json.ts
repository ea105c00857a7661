const FENCED_JSON = /^[ \t]*(`{3,}|~{3,})[\w \t]*[\r\n]\s*([[{][\s\S]*?)(?:\1[`~]*[ \t]*$|(?![\s\S]))/m;
const LIQUID_TAG = /\{[{%]/;

/**
 * Returns the JSON in a Markdown code block, as it comes when copied from a README or a chat. Any other text stays
 * whole, and so does one with Liquid around the block, since that is a template which prints the block.
 */
export function withoutFence(text: string): string {
  const [block = '', , json] = FENCED_JSON.exec(text.trimStart()) ?? [];
  return json === undefined || LIQUID_TAG.test(text.replace(block, '')) ? text : json;
}
