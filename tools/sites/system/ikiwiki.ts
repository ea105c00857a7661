// ikiwiki with its tabs theme, a sidebar and tags.
import { join } from 'node:path';
import { addPicture, run, write } from '../files.ts';
import type { Site } from '../types.ts';
import { installDebian } from './install.ts';
import { ABOUT, chapters, pathsOf } from './markup.ts';

/** ikiwiki's Markdown has no fences inside a list, so code is indented there, by four spaces from the item's text. */
const indentingNestedCode = (markdown: string): string =>
  markdown.replace(/^ {4}```.*\n([\s\S]*?)\n {4}```$/gm, (_, code: string) => code.replace(/^/gm, '   '));

export const IKIWIKI: Site = {
  name: 'ikiwiki',
  kind: 'wiki',
  language: 'en',
  syntax: {
    extensions: ['tables', 'footnotes', 'strikethrough'],
    details: (summary, body) => {
      const id = summary.replace(/\s/g, '-');
      return `[[!toggle id="${id}" text="${summary}"]]\n\n[[!toggleable id="${id}" text="""\n${body}\n"""]]`;
    },
  },
  async build(posts, folder) {
    await installDebian(['ikiwiki', 'libtext-markdown-discount-perl']);
    const { wiki, author } = ABOUT.en;
    const source = join(folder, 'source');
    const links = chapters(posts, 'en').map(
      (part) => `**${part.name}**\n\n${part.posts.map(({ slug, title }) => `- [[${title}|${slug}]]`).join('\n')}`,
    );
    write(join(source, 'sidebar.mdwn'), links.join('\n\n'));
    for (const { slug, title, date, tags, markdown } of posts) {
      const fields = { title, date, author, copyright: `© 2025 ${author}`, license: 'CC BY-SA 4.0' };
      const head = Object.entries(fields).map(([name, value]) => `[[!meta ${name}="${value}"]]`);
      const tagging = `[[!tag ${tags.map((tag) => tag.replaceAll(' ', '_')).join(' ')}]]`;
      write(join(source, `${slug}.mdwn`), `${head.join('\n')}\n\n${indentingNestedCode(markdown)}\n${tagging}\n`);
    }
    addPicture(source);
    const plugins = ['sidebar', 'tag', 'theme', 'toggle'].map((name) => `--plugin=${name}`);
    const settings = [
      `--wikiname=${wiki}`,
      '--no-usedirs',
      '--tagbase=tags',
      '--set=theme=actiontabs',
      '--set=html5=1',
    ];
    await run(folder, ['ikiwiki', 'source', 'html', ...plugins, ...settings], { LC_ALL: 'C.UTF-8' });
    return { root: join(folder, 'html'), paths: pathsOf(posts, (post) => `/${post.slug}.html`) };
  },
};
