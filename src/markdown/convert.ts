import TurndownService from 'turndown';
import { CleanNode } from './tree.ts';
import type { MarkdownStyle } from './types.ts';

type Rule = (content: string, node: CleanNode, style: MarkdownStyle) => string;

const block = (text: string): string => `\n\n${text}\n\n`;

/** What turndown lacks or gets wrong. Its own rules do headings, breaks, rules, links and inline code. */
const RULES: Record<string, Rule | undefined> = {
  SIGNS: (content, { nodeValue }) => nodeValue + content + nodeValue,
  TAGS: (content, { nodeValue }) =>
    nodeValue.split(' ').reduceRight((inner, tag) => `<${tag}>${inner}</${tag}>`, content),
  VERBATIM: (_, { nodeValue }) => nodeValue,
  REFERENCE: (content, { nodeValue }) => `[${content}][${nodeValue}]`,
  IMG: (_, { nodeValue, detail }) => `![${nodeValue}](${detail})`,
  TEX: (_, { nodeValue }) => (nodeValue ? `$${nodeValue}$` : ''),
  MATH: (_, { nodeValue }) => block(`$$\n${nodeValue}\n$$`),
  NOTEREF: (_, { nodeValue }) => `[^${nodeValue}]`,
  NOTE: (content, { nodeValue }) => block(`[^${nodeValue}]: ${indent(content.trim(), 4)}`),
  PRE: (_, { nodeValue, detail }) => {
    let longest = 2;
    for (const [ticks] of nodeValue.matchAll(/`{3,}/g)) longest = Math.max(longest, ticks.length);
    const fence = '`'.repeat(longest + 1);
    return block(`${fence}${detail}\n${nodeValue}\n${fence}`);
  },
  BLOCKQUOTE: (content, { nodeValue, childNodes }) => {
    const callout = nodeValue && `[!${nodeValue}]\n${childNodes[0]?.nodeName === 'P' ? '' : '\n'}`;
    const lines = (callout + content.trim()).split('\n');
    return block(lines.map((line) => (line ? `> ${line}` : '>')).join('\n'));
  },
  // A nested list hangs from its item's line with no blank line between them.
  P: (content, { detail }) => (detail === 'attached' ? content : block(content)),
  UL: (content, { detail }) => block(content.trim()).slice(detail === 'attached' ? 1 : 0),
  LI: (content, { nodeValue, detail, parentNode }, { bullet }) => {
    const marker = `${nodeValue || bullet} `;
    const gap = parentNode?.nodeValue === 'loose' ? '\n\n' : '\n';
    return marker + (detail && `${detail} `) + indent(content.trim(), marker.length) + gap;
  },
  TABLE: block,
  TR: (content, node) => {
    if (node !== node.parentNode?.childNodes[0]) return `|${content}\n`;
    return `|${content}\n|${node.childNodes.map((cell) => ` ${cell.detail || '---'} |`).join('')}\n`;
  },
  TD: (content) => ` ${content.replaceAll('|', '\\|')} |`,
};

function indent(text: string, width: number): string {
  return text.replace(/\n(?!\n)/g, `\n${' '.repeat(width)}`);
}

/** The Markdown of each node. Their text is escaped already. */
export function convert(nodes: CleanNode[], style: MarkdownStyle): string[] {
  const results: string[] = [];
  const rules: typeof RULES = {
    ...RULES,
    // Taking each part out as it is finished keeps turndown from joining and trimming one huge string.
    PART: (content, { nodeValue: place }) => {
      results[Number(place)] = content.trim();
      return '';
    },
  };
  const turndown = new TurndownService({ headingStyle: 'atx', hr: '---' });
  turndown.escape = (text: string): string => text;
  turndown.addRule('clean-tree', {
    filter: (node) => node.nodeName in rules,
    replacement: (content, node) => rules[node.nodeName]?.(content, node as unknown as CleanNode, style) ?? content,
  });
  const root = new CleanNode('DIV');
  for (let place = 0; place < nodes.length; place++) {
    const node = nodes[place] as CleanNode;
    const only = node.nodeName === 'P' && node.childNodes.length === 1 ? node.childNodes[0] : undefined;
    // A paragraph with no markup, as most are, is Markdown already.
    results.push(only?.nodeName === '#text' ? only.nodeValue.trim() : '');
    if (!results[place]) root.append(new CleanNode('PART', String(place))).append(node);
  }
  turndown.turndown(root as unknown as HTMLElement);
  return results;
}
