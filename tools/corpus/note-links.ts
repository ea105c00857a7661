// Checks the links within a set of notes, as a Markdown viewer would follow them.
import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

const parser = new MarkdownIt({ html: true });

export interface LinkReport {
  /** The number of links and images with a relative address. */
  count: number;
  broken: string[];
}

/** `files` has the text of each note by its path, and anything for the other files. */
export function checkLinks(files: Record<string, string>): LinkReport {
  const notes = new Map(
    Object.entries(files).map(([path, text]) => [path, readNote(path.endsWith('.md') ? text : '')]),
  );
  const links = [...notes].flatMap(([from, { addresses }]) => addresses.map((address) => ({ from, address })));
  const broken = links.filter(({ from, address }) => {
    const [file, fragment] = address.split('#').map(decodeURIComponent);
    const target = notes.get(file ? posix.join(posix.dirname(from), file) : from);
    return !target || (fragment !== undefined && !target.ids.has(fragment));
  });
  return { count: links.length, broken: broken.map(({ from, address }) => `${from}: ${address}`) };
}

function readNote(text: string): { addresses: string[]; ids: Set<string> } {
  const slugger = new GithubSlugger();
  const ids = new Set<string>();
  const addresses: string[] = [];
  const tokens = parser.parse(text.replace(/^---\n[\s\S]*?\n---\n/, ''), {});
  for (const [index, token] of tokens.entries()) {
    const children = token.children ?? [];
    const words = children.filter(({ type }) => type === 'text' || type === 'code_inline');
    if (tokens[index - 1]?.type === 'heading_open') ids.add(slugger.slug(words.map(({ content }) => content).join('')));
    for (const child of children) {
      const address = child.attrGet('href') ?? child.attrGet('src');
      if (typeof address === 'string' && !URL.canParse(address)) addresses.push(address);
      const id = child.type === 'html_inline' && /^<a id="(.*)">$/.exec(child.content)?.[1];
      if (id) ids.add(id);
    }
  }
  return { addresses, ids };
}
