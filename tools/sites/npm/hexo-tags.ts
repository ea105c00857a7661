// The tags and sample values that Hexo's themes share.
import { createHash } from 'node:crypto';
import { PICTURE, type Syntax } from '../types.ts';

export const QR_CODE = `/${PICTURE}`;
export const ICP_NUMBER = '京ICP备00000000号';
export const STYLE_BY_KIND = { note: 'info', tip: 'success', warning: 'warning' };
export const COLOUR_BY_KIND = { note: 'blue', tip: 'green', warning: 'yellow' };

export const tag = (name: string, args: string, body: string): string =>
  `{% ${name} ${args} %}\n${body}\n{% end${name} %}`;
export const note: Syntax['callout'] = (kind, title, body) =>
  tag('note', STYLE_BY_KIND[kind], `**${title}**\n\n${body}`);

/** Themes make the ids of tabs from the name of their group, so each group is named after its text. */
export const tabs: Syntax['tabs'] = (all) => {
  const body = all.map(({ label, body }) => `<!-- tab ${label} -->\n${body}\n<!-- endtab -->`).join('\n');
  return tag('tabs', nameFor(body), body);
};
export const nameFor = (text: string): string => `t${createHash('md5').update(text).digest('hex').slice(0, 6)}`;
